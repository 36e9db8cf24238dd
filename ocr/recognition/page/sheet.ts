import type { Box, ReadPage } from '../../page.ts';
import { joinBrokenWords, withDateUnits } from './broken-words.ts';
import { gapAcross, gapDown, join, middle, toPhrase, type Phrase } from './phrase.ts';

/** How many rows away a neighbour may be. Blocks side by side interleave their rows. */
const REACH = 5;
/** How many phrases away in a row, so that a search costs no more in a row of thousands. */
const REACH_ACROSS = 30;

/** A till's roll is at most this many line heights wide. A4 is 35 to 60. */
const WIDEST_SLIP = 30;
/** Small print makes it wider, but then it is longer than any sheet. */
const WIDEST_LONG_SLIP = 42;

const STUB =
  /^\W*(キリトリ|きりとり|切り?取り?線?\W*$)|✂|^(物品)?受領書|^(注文|発注)請書|^(payment|remittance) (advice|slip)$|detach and return/i;
const TIME = /\d\d?:\d\d|\d時 ?\d\d?分/;
const OF_A_FAX = /FAX|FROM|[送発]信|\d-\d{4}\b|\bP\.? ?\d|PAGE|\d\/\d+$|#\d/i;
/** A print-out has the time and the page at its top too, beside its title. */
const OF_A_PRINT_OUT = /(出力|作成|発行|印刷|処理|発注|注文)日|([書表票]|リスト)( |$)|printed/i;

/** A page as rows of phrases, which knows what stands beside and under what. */
export class Sheet {
  readonly page: number;
  readonly isScanned: boolean;
  /** From the top, and each from the left. */
  readonly rows: Phrase[][];
  readonly phrases: Phrase[];
  /** What the sending machine printed along the top. It is in no row. */
  readonly banner: Phrase[];
  readonly text: string;
  /** The usual height of a line. */
  readonly size: number;
  /** Narrow, like a till receipt or a card. */
  readonly isSlip: boolean;
  readonly #stubTop: number;
  readonly #tables: ReadPage['tables'];
  readonly #rowOf = new Map<Phrase, number>();

  constructor({ page, source, lines, tables, height }: ReadPage) {
    const read = lines.map((line) => toPhrase(line, page)).filter(({ text }) => text !== '');
    const sizes = read.map(({ size }) => size).sort((a, b) => a - b);
    this.page = page;
    this.isScanned = source === 'ocr';
    this.size = sizes[sizes.length >> 1] ?? 1;
    this.isSlip = isNarrow(read, this.size);
    this.#tables = tables;

    // The sending machine's banner has a date and a number that are not the document's.
    const isBanner = (row: Phrase[]) =>
      !this.isSlip && row[0]!.top < 0.1 * height && isFaxBanner(row, this.size);
    const whole = inRows(withDateUnits(read)).flatMap((row) => joinBrokenWords(row, this.isSlip));
    const rows = inRows(whole);
    this.banner = rows.filter(isBanner).flat();
    this.rows = rows.filter((row) => !isBanner(row));
    this.phrases = this.rows.flat();
    const lower = this.rows.slice(this.rows.length >> 1).flat();
    this.#stubTop = lower.find(({ text }) => STUB.test(text))?.top ?? Infinity;
    this.text = this.rows.map((row) => row.map(({ text }) => text).join(' ')).join('\n');
    this.rows.forEach((row, index) => row.forEach((phrase) => this.#rowOf.set(phrase, index)));
  }

  /** Whether it is on a part that is torn off and sent back, where the parties change places. */
  isOnStub({ top }: Phrase): boolean {
    return top > this.#stubTop;
  }

  rowIndex(phrase: Phrase): number {
    return this.#rowOf.get(phrase) ?? -1;
  }

  /** What follows on the same level, nearest first. */
  rightOf(phrase: Phrase): Phrase[] {
    return this.#level(phrase).filter(({ left }) => left > phrase.right - phrase.size);
  }

  leftOf(phrase: Phrase): Phrase | undefined {
    return this.#level(phrase).findLast(({ right }) => right < phrase.left + phrase.size);
  }

  /** The nearest phrase under it, or under `part` of it, at most `lines` line heights away. */
  below(phrase: Phrase, lines = 1.5, part = phrase): Phrase | undefined {
    return this.#stacked(phrase, part, lines, 1);
  }

  above(phrase: Phrase, lines = 1.5): Phrase | undefined {
    return this.#stacked(phrase, phrase, lines, -1);
  }

  /** The table cell that holds the middle of a phrase, and its table. */
  cellAt(phrase: Phrase): { cell: Box; table: Box } | undefined {
    const [x, y] = [(phrase.left + phrase.right) / 2, middle(phrase)];
    const holds = ({ box: [left, top, width, height] }: { box: Box }) =>
      x >= left && x <= left + width && y >= top && y <= top + height;
    const table = this.#tables.find(holds);
    const cell = table?.cells.find(holds);
    return table && cell && { cell: cell.box, table: table.box };
  }

  /** The phrases of the rows close by. */
  around(phrase: Phrase): Phrase[] {
    const index = this.rowIndex(phrase);
    const rows = this.rows.slice(Math.max(0, index - REACH), index + REACH + 1);
    return rows.flatMap((row) => nearestIn(row, phrase));
  }

  #level(phrase: Phrase) {
    const isLevel = (other: Phrase) =>
      this.rowIndex(other) === this.rowIndex(phrase) ||
      gapDown(phrase, other) < -0.5 * Math.min(phrase.size, other.size);
    return this.around(phrase)
      .filter((other) => other !== phrase && isLevel(other))
      .sort((a, b) => a.left - b.left);
  }

  #stacked(phrase: Phrase, part: Phrase, lines: number, direction: 1 | -1) {
    const size = Math.max(phrase.size, this.size);
    const distance = (other: Phrase) =>
      gapDown(phrase, other) + Math.max(0, gapAcross(part, other));
    return this.around(phrase)
      .filter((other) => direction * (middle(other) - middle(phrase)) > 0.5 * phrase.size)
      .filter((other) => gapAcross(part, other) < 0.5 * size && distance(other) < lines * size)
      .sort((a, b) => distance(a) - distance(b))[0];
  }
}

function isFaxBanner(row: Phrase[], size: number) {
  const { text } = join(row);
  const hasHeading = row.some((phrase) => phrase.size > 1.5 * size && phrase.text.length > 2);
  return TIME.test(text) && OF_A_FAX.test(text) && !OF_A_PRINT_OUT.test(text) && !hasHeading;
}

/** The part of a row that is close to a phrase, which on any real form is the whole row. */
function nearestIn(row: Phrase[], { left }: Phrase) {
  if (row.length <= 2 * REACH_ACROSS) return row;
  let [low, high] = [0, row.length];
  while (low < high) {
    const half = (low + high) >> 1;
    if (row[half]!.left < left) low = half + 1;
    else high = half;
  }
  return row.slice(Math.max(0, low - REACH_ACROSS), low + REACH_ACROSS);
}

function isNarrow(phrases: Phrase[], size: number) {
  // The outermost phrases may be notes in the margin.
  const skipped = Math.floor(phrases.length / 25);
  const lefts = phrases.map(({ left }) => left).sort((a, b) => a - b);
  const rights = phrases.map(({ right }) => right).sort((a, b) => b - a);
  const width = (rights[skipped] ?? 0) - (lefts[skipped] ?? 0);
  const tops = phrases.map(({ top }) => top).sort((a, b) => a - b);
  const isLong = (tops.at(-1) ?? 0) - (tops[0] ?? 0) > 1.7 * width;
  return width < (isLong ? WIDEST_LONG_SLIP : WIDEST_SLIP) * size;
}

function inRows(phrases: Phrase[]): Phrase[][] {
  const rows: Phrase[][] = [];
  for (const phrase of phrases.toSorted((a, b) => middle(a) - middle(b))) {
    const row = rows.at(-1);
    if (row && continues(row, phrase)) row.push(phrase);
    else rows.push([phrase]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Generous, because the two ends of a line on curled paper are not level. */
function continues(row: Phrase[], phrase: Phrase) {
  const [first, last] = [row[0]!, row.at(-1)!];
  const size = (Math.min(first.size, 2 * phrase.size) + Math.min(phrase.size, 2 * first.size)) / 2;
  const isStacked = (other: Phrase) =>
    gapAcross(other, phrase) < -0.5 * size && middle(phrase) - middle(other) > 0.35 * size;
  const isLevel =
    middle(phrase) - middle(first) < 0.7 * size || middle(phrase) - middle(last) < 0.1 * size;
  return isLevel && !row.slice(-12).some(isStacked);
}
