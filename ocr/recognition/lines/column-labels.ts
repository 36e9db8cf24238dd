import type { ColumnType, DocumentType } from '../document-type.ts';
import { centre, gapAcross, isJapanese, slice, wordsOf, type Phrase } from '../page/phrase.ts';
import { vocabularyOf, type Vocabulary } from '../page/vocabulary.ts';

/** Columns that no type wants, although their names hold the name of one that it does. */
const OTHER_COLUMNS =
  `No 項 項番 行 番号 # 備考 規格 仕様 入数 入り数 日付 月日 取引日 定価 上代 売単価 売価金額 消費税
  消費税額 税額 在庫数 在庫 現在庫 残 前回数 前回数量 訂正数 訂正数量 訂正後数量 欠品数 定数 最低数 発注単位 ロット数 掲載頁 ページ ロケ 部門 納品済数 既納数 未納数 Pack B/O On_Hand 残数 注残 ロット ロットNo ロット番号 製造番号 賞味期限 消費期限 伝票No 伝票番号 注文No 注文番号 棚番 重量 容量
  サイズ 寸法 色 カラー 産地 掛率 値引率 Line Pos Lot Batch Serial Size Colour Color Weight Stock Date Discount Disc Notes Remarks Backordered Tax_Code Tax_Amount`.split(
    /\s+/,
  );

/** A number that is not the row's or the slip's is the product's. */
const NUMBERED =
  /^(?!伝票|行|明細|ロット|整理|注文|発注|製造|Order|Batch|Line|Lot|Serial|Pos|S\W).{2,}(番号|No\.?|#)$/i;

export interface Heading {
  type?: ColumnType;
  label: Phrase;
  /** 0 for a column's surest label, and 1 or more for a guess. */
  rank: number;
  /** Whether no vocabulary has its label. */
  isUnknown?: boolean;
  /** The meaning that a surer label took from it. */
  lost?: ColumnType;
}

type Words = Vocabulary<ColumnType | undefined>;

export const wordsFor = ({ columns }: DocumentType): Words => vocabularyOf(columns, OTHER_COLUMNS);

export function isLabel(phrase: Phrase, words: Words) {
  const covered = words.find(phrase).reduce((sum, { start, end }) => sum + end - start, 0);
  return covered >= 0.6 * phrase.text.length;
}

export function toHeadings(phrase: Phrase, words: Words): Heading[] {
  const text = phrase.text.replace(/(?<=.)\(.*?\)/g, (all) => ' '.repeat(all.length));
  const hits = words.find({ ...phrase, text });
  const last = hits.at(-1);
  const letters = text.replace(/\P{L}/gu, '').length;
  if (hits[0]?.meaning?.kind === 'text' && NUMBERED.test(text) && !/[ /・]/.test(text))
    return [{ label: phrase, rank: 2, isUnknown: true }];
  if (!last || hits.reduce((sum, { length }) => sum + length, 0) < 0.4 * letters) {
    // A compound is named for its last part: 必要数 is a 数.
    const isCompound = last?.meaning && last.end === text.trimEnd().length && letters <= 6;
    return [
      isCompound
        ? { type: last.meaning, label: phrase, rank: 1 }
        : { label: phrase, rank: 2, isUnknown: true },
    ];
  }

  if (
    hits[0]!.meaning?.kind === 'amount' &&
    last.meaning?.kind === 'text' &&
    !/[ ・/]/.test(text)
  ) {
    // 料金項目 names things, not prices.
    return [{ type: last.meaning, label: phrase, rank: last.rank }];
  }

  // 品番・品名 heads one column with two things in it. 数量 単位 is two columns set close.
  const isOneColumn =
    hits.length === 1 ||
    (!text.trim().includes(' ') && hits.every(({ meaning }) => meaning === last.meaning)) ||
    /[・/&]/.test(text) ||
    (!text.trim().includes(' ') && letters <= 4 && !hits.every(({ meaning }) => meaning));
  const meant = hits.filter(({ meaning }) => meaning);
  const named = (isOneColumn && meant.length > 0 ? meant : hits).map(
    ({ meaning, rank, start, end }) => ({
      type: meaning,
      rank,
      label: isOneColumn ? phrase : slice(phrase, start, end),
    }),
  );
  // Japanese labels have no spaces in them, so a word that is left over heads a column of its own.
  const others = wordsOf({ ...phrase, text })
    .filter((word) => word.text.length > 1 && isJapanese(word.text))
    .filter((word) => named.every(({ label }) => gapAcross(label, word) >= 0));
  return [...named, ...others.map((label) => ({ label, rank: 2, isUnknown: true }))];
}

/** Of two columns with one meaning, such as 品名 and 摘要, the one with the surer label keeps it. */
export function withoutRepeats(headings: Heading[], { columns }: DocumentType): Heading[] {
  const fromLeft = headings.toSorted((a, b) => centre(a.label) - centre(b.label));
  // Of two prices, with no amount, the second is the amount.
  const amount = columns.find(({ name }) => name === 'amount');
  const prices = fromLeft.filter(({ type }) => type?.name === 'unit_price');
  if (amount && prices.length > 1 && !fromLeft.some(({ type }) => type === amount))
    prices.at(-1)!.type = amount;

  const byType = Map.groupBy(fromLeft, ({ type }) => type);
  const surest = (type?: ColumnType) =>
    byType.get(type)!.reduce((a, b) => (b.rank < a.rank ? b : a));
  return fromLeft.map((heading) =>
    heading === surest(heading.type)
      ? heading
      : { ...heading, type: undefined, lost: heading.type },
  );
}

export function withNumbered(headings: Heading[], { columns }: DocumentType) {
  const code = columns.find(({ name }) => name === 'product_code');
  const numbered = headings.find(({ type, label }) => !type && NUMBERED.test(label.text));
  if (numbered && !headings.some(({ type }) => type === code)) numbered.type = code;
  return headings;
}
