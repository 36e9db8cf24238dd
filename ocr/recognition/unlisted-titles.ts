import { builtInType } from './built-in-types.ts';
import type { Sheet } from './page/sheet.ts';

/** What a title that no type lists may still be built on, as in 見積回答書. */
const TITLE_STEMS: [string, RegExp][] = [
  ['receipt', /領収|\breceipt\b/i],
  ['quote', /見積|価格(回答|提案)|\b(quot|estimat|proposal)/i],
  ['invoice', /請求|料金|\b(invoice|bill|fee note)\b/i],
  [
    'delivery_note',
    /納品(?!依頼)|納入(?!依頼|指示)|出荷(?!依頼)|発送|配送(?!依頼)|送り状|仕切|売上伝票|\b(deliver|packing|ship|d[ie]spatch)/i,
  ],
  [
    'purchase_order',
    /注文|発注|オーダー|申込|手配|補充|(購入|購買|納品|納入|出荷|配送|材料|資材|部品|物品)(依頼|指示|要求)|\b(order|requisition)\b/i,
  ],
];
/** Papers that speak of an invoice or an order and are neither. */
const OTHER_PAPER =
  /請書|見積依頼|支払通知|検収|受領書|督促|送付|変更|改定|お詫び|方法|規約|料金表|価格表|\b(confirmation|acknowledg|remittance advice|reminder|request for|credit)/im;
const STATEMENTS: [string, RegExp][] = [
  ['quote', /見積も?り?(を|させて)?(申し?上げ|いたし|致し)/],
  ['invoice', /請求(を|させて)?(申し?上げ|いたし|致し)/],
  ['delivery_note', /(納品|納入|出荷|お届け)(を|させて)?(申し?上げ|いたし|致し)/],
  [
    'purchase_order',
    /(注文|発注)(を|させて)?(申し?上げ|いたし|致し|します)|(手配|注文|納品)を?お願い/,
  ],
];

/** The type that the page's title is built on, if the page has figures as such a paper does. */
export function byTitleStem(sheet: Sheet) {
  const titles = sheet.rows
    .slice(0, Math.max(4, sheet.rows.length / 2))
    .flat()
    .filter(
      ({ text, size }) => size > 1.2 * sheet.size && text.length < 30 && !/[。:]|\d{3}/.test(text),
    )
    .sort((a, b) => b.size - a.size);
  const hasFigures = hasTotal(sheet) || /数量?|\b(qty|quantity)\b/i.test(sheet.text);
  if (!hasFigures || titles.some(({ text }) => OTHER_PAPER.test(text))) return undefined;
  return titles.map(({ text }) => typeIn(text, TITLE_STEMS)).find(Boolean);
}

export const hasTotal = ({ text }: Sheet) => /(計|金額|total)\D{0,12}\d[\d,.]{2}/i.test(text);

/** The type that a letter says it is, as in ご請求申し上げます. */
export const byStatement = ({ text }: Sheet) =>
  OTHER_PAPER.test(text.slice(0, 200)) ? undefined : typeIn(text, STATEMENTS);

function typeIn(text: string, patterns: [string, RegExp][]) {
  const [name] = patterns.find(([, pattern]) => pattern.test(text)) ?? [];
  return name === undefined ? undefined : builtInType(name);
}
