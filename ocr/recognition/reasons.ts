/** Why a document waits for review, with a sentence for the person who reviews it. */
export const REASONS = {
  unknown_type: {
    en: 'The type of this document is not known.',
    ja: '書類の種類を判定できませんでした。',
  },
  unreadable: {
    en: 'No text could be read.',
    ja: '文字を読み取れませんでした。',
  },
  processing_failed: {
    en: 'An error on the server kept this document from being read. The file may be fine.',
    ja: 'サーバー側のエラーで、この書類を読み取れませんでした。ファイルの問題とは限りません。',
  },
  partly_read: {
    en: 'A page could not be read.',
    ja: '読み取れなかったページがあります。',
  },
  several_documents: {
    en: 'The file seems to hold more than one document.',
    ja: '1 つのファイルに複数の書類が入っているようです。',
  },
  handwriting: {
    en: 'Some text seems to be handwritten, or is too faint to read.',
    ja: '手書き、またはかすれて読みにくい文字があるようです。',
  },
  missing_field: {
    en: 'A key value was not found.',
    ja: '必須の項目が見つかりません。',
  },
  possibly_missed: {
    en: 'No value was found for this, but the page has text that may be it.',
    ja: 'この項目は読み取れていませんが、該当しそうな記載があります。',
  },
  missing_lines: {
    en: 'No line items were found, or some seem to be missing.',
    ja: '明細が見つからないか、一部が抜けているようです。',
  },
  low_confidence: {
    en: 'This value may have been misread.',
    ja: '読み違えている可能性があります。',
  },
  line_disagrees: {
    en: 'Quantity times unit price is not the amount of this line.',
    ja: '数量 × 単価が、この行の金額と合いません。',
  },
  lines_disagree: {
    en: 'The lines do not add up to the subtotal or the total.',
    ja: '明細の合計が、小計・合計と合いません。',
  },
  totals_disagree: {
    en: 'Subtotal and tax do not add up to the total.',
    ja: '小計と消費税の和が、合計と合いません。',
  },
  tax_disagrees: {
    en: 'The tax does not match its rate and the taxable amount.',
    ja: '消費税額が、税率と対象額に合いません。',
  },
  registration_check_digit: {
    en: 'The registration number fails its check digit.',
    ja: '登録番号のチェックデジットが合いません。',
  },
  jan_check_digit: {
    en: 'The JAN code fails its check digit.',
    ja: 'JAN コードのチェックデジットが合いません。',
  },
  implausible_date: {
    en: 'This date is unlikely: too old, in the future, or before the date of issue.',
    ja: '日付が不自然です（古すぎる、未来である、または発行日より前です）。',
  },
} as const;

export type ReasonCode = keyof typeof REASONS;

export type Reason = {
  code: ReasonCode;
  /** A field's name, or with `line` a column's. */
  field?: string;
  /** An index into `line_items`. */
  line?: number;
  page?: number;
};
