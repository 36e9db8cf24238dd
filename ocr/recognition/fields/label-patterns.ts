import type { DocumentType, FieldType } from '../document-type.ts';

/**
 * Labels are compounds, and no list holds them all: 納品部署, 取引先名. These say how those of the
 * built-in fields are put together. Dates, numbers and sums are told by their values instead.
 */
const pattern = (japanese: string, english: string) =>
  new RegExp(`^[ご御お]?(?:${japanese})(?:名称?|情報)?$|^(?:${english})$`, 'i');

const DELIVERING =
  '納[品入]|届け?|配[送達]|搬入|[発直]送|出荷|荷受け?|荷[降卸]ろ?し|受け?[渡取入]し?り?|引き?渡し?|入荷|設置|使用|送り';

const PLACE_LABEL = pattern(
  `(?:.{0,4}(?:${DELIVERING})(?:希望|指定)?(?:先|場所|住所)|(?:${DELIVERING})(?:地|店舗?|部[署門]|倉庫|工場|現場|施設)|納[品入]センター)(?:住所|店舗|部署|[・/].{1,5})?`,
  String.raw`(?:ship|deliver|drop|consign)\w*(?: (?:goods|items|order))?[ -](?:to|at|address|location|site|point|place)|place of delivery|(?:job ?)?site(?: address)?`,
);

const SENDER = '(?:発信|送信|差出)(?:元|者|人)';
const ADDRESSEE = '(?:送信|送付|提出)先|宛て?先?';
const BUYER =
  '(?:得意先|お客様|お客さま|顧客|契約者|購入者|買主|施主|(?:発注|注文|依頼|申込み?)(?:元|者|主|店舗?|会社|企業))';
const SELLER =
  '(?:(?:仕入|発注|注文|手配|依頼|購入|外注)先|(?:納入|納品|受注|販売|請負|出荷|請求)(?:業?者|元|会社|店)|売主)';

const BUYING = pattern(
  `${BUYER}|(?:貴|御)(?:社|店|院|校|園|施設)|(?:会社|法人|店舗?|施設|事業所|団体|学校|医院|社)名(?:[・/].{1,5})?|屋号|名前|氏名[・/].{1,5}|${SENDER}`,
  'company(?: name)?|business(?: name)?|customer(?: name)?|account name|bill to|invoice to|sold to|issued by',
);
const SELLING = pattern(
  `${SELLER}|取引先|${ADDRESSEE}`,
  '(?:vendor|supplier|seller)(?: name)?|(?:buy|purchase|order) from|(?:send|fax|submit|issued) (?:orders? )?to',
);

const ON_AN_ORDER = { issuer_name: BUYING, recipient_name: SELLING };
const ON_A_SALE = {
  issuer_name: pattern(
    `${SELLER}|${SENDER}`,
    '(?:issued|sold|supplied|shipped) by|(?:bill|ship)(?:ed|ped)? from|pay to',
  ),
  recipient_name: pattern(
    `${BUYER}|(?:請求|見積|販売|売上|取引)先|${ADDRESSEE}`,
    String.raw`(?:bill|charge|invoice|issue|quote|quotation|estimate|sold|prepare)\w* (?:to|for)|buyer|attention of`,
  ),
};

/** A tenant's own type has none for its parties, since nothing says which of them buys. */
const OF_PARTIES: Record<string, Record<string, RegExp>> = {
  purchase_order: ON_AN_ORDER,
  invoice: ON_A_SALE,
  quote: ON_A_SALE,
  delivery_note: ON_A_SALE,
  receipt: ON_A_SALE,
};

export interface LabelPattern {
  field: FieldType;
  pattern: RegExp;
}

export function labelPatterns({ name, fields }: DocumentType): LabelPattern[] {
  return Object.entries({ ship_to: PLACE_LABEL, ...OF_PARTIES[name] }).flatMap(
    ([wanted, pattern]) => {
      const field = fields.find((each) => each.name === wanted);
      return field ? { field, pattern } : [];
    },
  );
}
