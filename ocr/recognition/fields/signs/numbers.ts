import type { Kind } from '../../document-type.ts';
import { slice } from '../../page/phrase.ts';
import { isValidRegistrationNumber } from '../../values/check-digits.ts';
import { findValues } from '../../values/in-text.ts';
import { overlaps, type Spare } from '../spare.ts';
import { textOf, type Known, type Sign } from './sign.ts';

const NUMBERING =
  /(番号?|伝票|No|Num|Number|Nbr|Nr|Ref|ID|#|receipt|invoice|order|quote|estimate|note|check|ticket|trans(action)?|TXN|P\.?O)\W*$/i;
const OF_OTHER_THINGS =
  /客|得意先|取引先|仕入先|会員|口座|普通|当座|店|電話|郵便|登録|事業者|許可|免許|担当|責|レジ|端末|カード|承認|車|部屋|ロット|便|コード|工事|製番|〒|\b(tel|fax|phone|customer|client|vendor|supplier|member|acc(oun)?t|a\/c|routing|IBAN|sort|BSB|VAT|GST|SST|tax|ABN|EIN|reg|co|company|card|auth|approval|terminal|table|room|store|cashier|box|ISO)/i;
const OF_OTHER_PAPERS =
  /注文|発注|受注|見積|契約|工事|案件|物件|製番|送り状|問い?合|追跡|貴社|御社|\b(order|P[./]?O|quot|contract|project|job|track|your)/i;
const OWN_NAMES: Record<string, RegExp> = {
  purchase_order: /注文|発注|order|(your )?P[./]?O/gi,
  quote: /見積|quot/gi,
  receipt: /注文|order/gi,
};
const OF_A_SALE =
  /伝票|領収|レシート|取引|会計|売上|一連|[通連]番|発行|処理|受付|整理|管理|注文|明細|\b(receipt|rcpt|inv|bill|check|chk|trans|txn|slip|doc|order|ticket|sale)/i;
const TAX = /消費税|[内外]税|税額|\b(tax|VAT|GST|SST)\b/i;
const BEFORE_TAX = /小計|税抜|税別|本体|\b(sub|net|excl|before)/i;

/** Not a part of a date, an address, an amount or a phone number. */
function isDocumentCode({ phrase, source, wording }: Spare, { style }: Known) {
  const isPartOf = (kind: Kind) =>
    findValues(kind, source.text, style).some(({ start, end }) =>
      overlaps(phrase, slice(source, start, end)),
    );
  const isBare = /^\d+$/.test(phrase.text);
  return (
    /(\d\D?){4}/.test(phrase.text) &&
    !/^T\d{12}|\.\d\d$/.test(phrase.text) &&
    !OF_OTHER_THINGS.test(wording) &&
    (NUMBERING.test(wording) ||
      (!(isBare && phrase.text.length < 6) &&
        !(['phone', 'postal_code'] as const).some(isPartOf))) &&
    !(['address', 'email', 'url'] as const).some(isPartOf) &&
    (isBare || !isPartOf('date'))
  );
}

const isPartOfTotal = ({ value }: Spare, { found }: Known, most = 1) =>
  Number(value) > 0 && Number(value) <= most * Number(found('total')?.value);

/** Thirteen bare digits are a registration number only if they pass its check. */
const isNearlyT = (code: string) =>
  code.startsWith('T') || isValidRegistrationNumber(`T${code.slice(-13)}`);

export const NUMBER_SIGNS: Record<string, Sign> = {
  document_number: {
    kind: 'code',
    // A till prints many numbers of its own, and seldom one for the receipt.
    mayBe: (spare, known) =>
      isDocumentCode(spare, known) && (!known.isTill || OF_A_SALE.test(spare.wording)),
    surelyIs: ({ wording, sheet, source }, { type }) =>
      NUMBERING.test(wording) &&
      (sheet.isSlip ||
        sheet.rowIndex(source) < sheet.rows.length / 2 ||
        /[弊当]社|\bour\b/i.test(wording)) &&
      !OF_OTHER_PAPERS.test(wording.replace(OWN_NAMES[type] ?? '', '')),
    likelyIs: ({ wording, sheet, source }) =>
      wording.length <= 2 && sheet.rowIndex(source) < Math.min(5, sheet.rows.length / 3),
  },
  issuer_registration_number: {
    kind: 'code',
    mayBe: ({ value }, { style }) =>
      style.isJapanese &&
      /^[T17]?\d{13}$|^T(?!EL)[\dA-Z-]{11,17}$/.test(value as string) &&
      isNearlyT(value as string),
  },
  subtotal: {
    kind: 'amount',
    mayBe: (spare, known) =>
      isPartOfTotal(spare, known) &&
      BEFORE_TAX.test(spare.wording) &&
      !`${spare.wording}${textOf(spare)}`.includes('%'),
  },
  tax: {
    kind: 'amount',
    mayBe: (spare, known) => isPartOfTotal(spare, known, 0.25) && TAX.test(spare.wording),
  },
};
