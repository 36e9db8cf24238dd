import { FROM_PREFECTURE } from './addresses.ts';

const JAPANESE_FORM =
  /(?:株式|有限|合同|合資|合名)[会會]社|\([株有同資名]\)|(?:一般|公益)?[社財]団法人|(?:医療|学校|社会福祉|宗教|特定非営利活動|NPO|税理士|弁護士|司法書士|行政書士|社会保険労務士|監査|独立行政|国立大学|農事組合)法人|(?:農業|漁業|生活|事業)?協同組合|弁理士法人|土地家屋調査士法人/;
const WESTERN_FORM =
  /(?:\bS[DO]N\.?,? ?[B8][A-Z]{2,3}|\bBHD|\bBERHAD|\bS\/B|\bPLT|\bINC|\bINCORPORATED|\bL\.?L\.?[CP]|\bLTD|\bLIMITED|\bCORP|\bCORPORATION|\bGMBH|\bPLC|\bK\.K|\bB\.V|\bS\.A|\bCO(?=\.?$))\b\.?/gi;
const TRADE =
  /(商店|商事|商会|製作所|工業|工房|工務店|事務所|産業|建設|電機|運輸|食品|薬局|医院|病院|クリニック|食堂|歯科|診療所|酒店|書店|農園|牧場|旅館|ホテル|タクシー|交通|郵便局|学園|学校|保育園|幼稚園|こども園|薬品|医療|産院|整骨院|美容室|サロン|工作所|鉄工所|製菓|製麺|水産|青果|精肉|物産|印刷|電設|設備|塗装|工芸|自動車|モータース|運送|不動産|市役所|役場|協会|ストア|マート|[^支本]店|屋|堂|社|組合)$|\b(ENTERPRISES?|TRADING|COMPANY|GROUP|STUDIO|SERVICES?|SUPPLY|SUPPLIES|STORES?|SHOP|MART|MARKET|RESTAURANT|CAFE|BAKERY|HARDWARE|PHARMACY|HOTEL|RESTORAN|KEDAI|SYARIKAT|PERNIAGAAN|STATION)\b/i;

const DEPARTMENT =
  /(?:第.)?(?:総務|経理|財務|会計|営業|購買|資材|部品|調達|仕入|品質保証|品質管理|生産管理|商品管理|管理|業務|人事|企画|開発|技術|製造|工事|工務|設計|施設|整備|用度|庶務|栄養|薬剤|物流|配送|出荷|商品|販売|通販|法人|外商|海外|受注|受付|注文|発注|料金|お客様|カスタマー|広報|情報システム)(?:事業|営業|管理|サービス|受付)?(?:本部|部|課|室|科|係|グループ|チーム|センタ[ー一]|デスク|窓口|ご?担当)|ご?担当|代表取締役|代表者|TEL|FAX|電話|登録番号|〒/;
const BRANCH = / \S*(?:部|課|室|係|支店|支社|本社|本店|営業所|事業所|工場|センター|店)(?: |$)/;
/** Where an engine dropped the space before a branch, the trade shows where the name ends. */
const RUN_ON_BRANCH =
  /(?<=商事|商会|商店|工業|産業|建設|電機|食品|物産|製作所|運輸|工務店)(?=.{1,8}(?:部|課|室|支店|支社|本社|本店|営業所|事業所|工場|センター)$)/;
const TAGLINE = /^[^ -~](?: ?[^ -~]){3,} (?=[^ -~]{3,}(?:株式|有限|合同)会社)/;
const ORNAMENT = /^[^\p{L}\p{N}(「㈱□○〇△]+|^\([^ -~]{2,5}\) ?(?=.{3})|^[^ -~]{2,6}[】\]>] ?/u;
const REGISTRY_NUMBER =
  /[ ,]*\((?:CO|REG|[A-Z]{0,3} ?\d{4})[^)]*\)?[,.]?$| [A-Z]{0,2}\d{5,}-? ?[A-Z]?$/i;

export const isLegalForm = (text: string) => JAPANESE_FORM.exec(text)?.[0] === text;

export const hasLegalForm = (text: string) =>
  JAPANESE_FORM.test(text) || text.search(WESTERN_FORM) >= 0;

/** Whether a name without a legal form still sounds like a business. */
export const namesTrade = (text: string) => TRADE.test(text);

/** A label that no type lists, or an account's number, may come before a name. */
export function startOfName(text: string): number {
  const ornament = ORNAMENT.exec(text)?.[0].length;
  if (ornament) return ornament + startOfName(text.slice(ornament));
  const tagline = TAGLINE.exec(text)?.[0].length;
  if (tagline) return tagline;
  const numbered =
    /^\(\d+\) ?/.exec(text)?.[0] ?? /^(\S{1,5}[先者元] )?\d{3,} (?=[^\x20-\x7e])/.exec(text)?.[0];
  const label = /^\S{1,5}[先者元名主] ?/.exec(text)?.[0] ?? '';
  const rest = text.slice(label.length);
  const form = JAPANESE_FORM.exec(rest);
  const opensWithForm =
    form?.index === 0 && /^ ?\p{L}{2}/u.test(rest.slice(form[0].length).replace(/御中/, ''));
  return (
    numbered?.length ??
    (form && (opensWithForm || (label.endsWith(' ') && form.index > 1)) ? label.length : 0)
  );
}

/** How much of a line is the name, without the department or registry number that follows. */
export function lengthOfName(text: string): number {
  const form = JAPANESE_FORM.exec(text);
  if (form && form.index > 1) return form.index + form[0].length;

  const western = form ? undefined : [...text.matchAll(WESTERN_FORM)].at(-1);
  if (western && western.index > 0) return western.index + western[0].length;

  const from = (form ? form.index + form[0].length : 0) + 2;
  const rest = text.slice(from);
  const ends = [
    DEPARTMENT,
    BRANCH,
    REGISTRY_NUMBER,
    / ?[(]?印[)]?$|之[印会社]$/,
    ...(form
      ? [RUN_ON_BRANCH, /(?<=[^ -~]) (?=[^ -~]{2})|\(.{2,}|(宛て?|(?<![銀発飛旅])行き?)$/]
      : []),
  ]
    .map((end) => rest.search(end))
    .concat(rest.search(FROM_PREFECTURE));
  return Math.min(text.length, ...ends.filter((end) => end >= 0).map((end) => from + end));
}

/**
 * Engines can hardly tell katakana from their twins, or small ones from large. These pairs are small in all but a few names,
 * which is not so of ヤ and イ (キヤノン, 富士フイルム).
 */
export function withLikelyKana(name: string): string {
  const small = (large: string) => String.fromCharCode(large.charCodeAt(0) - 1);
  return name
    .replace(
      /[へべぺ](?=[ァ-ヶー]{2})|(?<=[ァ-ヶー])[工力口二夕八](?=[ァ-ヶー])/g,
      (twin) => 'ヘベペエカロニタハ'['へべぺ工力口二夕八'.indexOf(twin)]!,
    )
    .replace(/(?<=[シジチ])[ユヨ]|(?<=フ)[アエオ]|(?<=ニ)ユ(?=ー)/g, small);
}

/** Whether a line names only a part of an organisation, or someone in it. */
export function isDepartment(text: string): boolean {
  return (
    !hasLegalForm(text) &&
    (text.search(DEPARTMENT) === 0 || /(部|課|室|係)( |$|御中|宛|行)/.test(text))
  );
}
