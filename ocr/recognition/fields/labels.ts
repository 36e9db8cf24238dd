import type { DocumentType, FieldType } from '../document-type.ts';
import { isJapanese, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import { vocabularyOf, type Hit } from '../page/vocabulary.ts';
import { labelPatterns, type LabelPattern } from './label-patterns.ts';

/** Labels of what no field wants. They keep their values from being taken for another's. */
const OTHER_LABELS =
  `口座番号 口座名義 郵便番号 お客様番号 顧客番号 会員番号 カード番号 承認番号 お客様コード
  取引先コード 前回請求額 前回ご請求額 前回御請求額 前月請求額 ご入金額 御入金額 入金額 合計点数 合計数量 数量合計
  有効期限 賞味期限 消費期限 締日 締切日 請求期間 対象期間 件名 担当 担当者 ご担当 備考 住所 所在地 支払条件 お支払条件 支払方法 お支払方法
  消費税別 消費税抜 消費税込 代表者 代表者名 担当者名 ご担当者 ご担当者名 発注担当 発注担当者 部署 部署名 氏名 会社名
  ページ E-mail Email Time Cashier Terms Page Attn Attention Notes Ship_Date Ship_Via Tax_ID Tax_No
  Tax_Code Tax_Rate Tax_Invoice Tax_Reg VAT_No VAT_Reg VAT_Number VAT_ID GST_No GST_ID GST_Reg
  GST_Summary Account_No Account_Number Customer_No Customer_ID Company_No Reg_No Cash_Bill Cash_Sale
  Cash_Sales Cash_Inv Total_Qty Total_Quantity Total_Items Total_Item Total_Savings`.split(/\s+/);

const BULLET = /^[^\p{L}\p{N}]*(\d[.)] ?)?$/u;

/** A bullet, and then the words up to a colon, a bracket or, in Japanese, a space. */
const LEAD =
  /^([^\p{L}\p{N}]*(?:\d[.)] ?)?)([A-Za-z][A-Za-z -]{2,24}?(?= ?:|$)|[^ -~】]{2}[^ :(】\]>]{0,10}(?=[ :(】\]>]|$))/u;

/** It means no field when it is one of the other labels. */
export type Label = Hit<FieldType | undefined>;

/** Where a type's labels are on one sheet. */
export class Labels {
  readonly sheet: Sheet;
  readonly byPhrase: Map<Phrase, Label[]>;

  constructor(sheet: Sheet, type: DocumentType) {
    const vocabulary = vocabularyOf(type.fields, OTHER_LABELS);
    this.sheet = sheet;
    const patterns = labelPatterns(type);
    this.byPhrase = new Map(
      sheet.phrases.map((phrase) => {
        const listed = labelsAmong(vocabulary.find(phrase), phrase.text);
        return [phrase, withCompound(listed, phrase.text, patterns)];
      }),
    );
  }

  /** The label with which a phrase opens. */
  opening(phrase: Phrase): Label | undefined {
    const [label] = this.byPhrase.get(phrase) ?? [];
    return label && BULLET.test(leadOf(phrase.text, label)) ? label : undefined;
  }
}

/** What comes before a label, but for a polite prefix. */
export const leadOf = (text: string, { start }: Label) =>
  text.slice(0, start).replace(/[ご御お]$/, '');

/** Takes the words that open a phrase for a label by their make, unless a listed one has them all. */
function withCompound(listed: Label[], text: string, patterns: LabelPattern[]) {
  const [lead = '', words = ''] = LEAD.exec(text)?.slice(1) ?? [];
  const [start, end] = [lead.length, lead.length + words.length];
  const field = patterns.find(({ pattern }) => pattern.test(words))?.field;
  if (
    !field ||
    listed.some((label) => label.meaning && label.start <= start + 1 && label.end >= end)
  )
    return listed;
  const label = { meaning: field, rank: 1, start, end, length: words.length, isExact: true };
  return [label, ...listed.filter((other) => other.start >= end)];
}

function labelsAmong(hits: Label[], text: string) {
  const labels: Label[] = [];
  for (const hit of hits) {
    const before = labels.at(-1);
    // As in 03-0000-1111(代表).
    const isAside =
      before &&
      hit.meaning?.kind === 'phone' &&
      /\d ?\($/.test(text.slice(0, hit.start)) &&
      !/^\)? ?:? ?\d/.test(text.slice(hit.end));
    if (!isAside && !endsLongerName(hit, text) && !(before && qualifies(hit, before, text)))
      labels.push(hit);
  }
  return labels;
}

/** 会員番号 is not the document's 番号, nor is "Member No" its "No". */
function endsLongerName(hit: Label, text: string) {
  const [lead, word] = [leadOf(text, hit), text.slice(hit.start, hit.end)];
  if (word === '#' && /\S$/.test(lead)) return true;
  if (/^(No|番号|#|Number$)/i.test(word))
    return /\p{L}\.? ?$/u.test(lead) && !/(書|\d日) ?$/.test(lead);
  if (hit.meaning?.kind === 'phone' && hit.length >= 3) return false;
  if (hit.length === 1 && isJapanese(word))
    return /\p{L}$/u.test(lead) || /^\p{L}/u.test(text.slice(hit.end));
  // A compound is named for its last part: お見積り合計 is a 合計. But 金額 may be any amount.
  const isSum =
    hit.meaning?.kind === 'amount' && (word !== '金額' || /^ ?\(税/.test(text.slice(hit.end)));
  const isHead = isSum || (hit.meaning?.kind === 'date' && !hit.meaning.party);
  if (isJapanese(word))
    return !isHead && hit.length <= 3 && /\p{L}$/u.test(lead) && !/\d[日円]$/.test(lead);
  return hit.length <= 4 && /[A-Za-z][.-]? ?$/.test(lead);
}

/** In "Total incl. GST 6%", no value comes between the two labels, so there is only one. */
function qualifies(hit: Label, before: Label, text: string) {
  const between = text.slice(before.end, hit.start).replace(/[\d.]+ ?%/, '');
  return before.meaning?.kind === hit.meaning?.kind && !/[\d:]/.test(between);
}
