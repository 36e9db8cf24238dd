import type { ColumnType, DocumentType } from '../document-type.ts';
import { best } from '../fields/candidate.ts';
import { centre, gapAcross, gapDown, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { multiplies } from './column-kinds.ts';
import {
  isLabel,
  toHeadings,
  withNumbered,
  withoutRepeats,
  wordsFor,
  type Heading,
} from './column-labels.ts';

export interface Column {
  /** None for a column that the type does not ask for. */
  type?: ColumnType;
  left: number;
  right: number;
  /** Whether left and right are the cell's sides, rather than the label's. */
  isBounded: boolean;
  /** Whether it was given its type for want of a better column. */
  isGuessed?: boolean;
  /** Whether its label says that it is none of the type's columns. */
  isUnwanted: boolean;
  /** Whether its label could mean the quantity too, had another not been surer. */
  isAlsoCount?: boolean;
}

export interface Panel {
  columns: Column[];
  left: number;
  right: number;
}

export interface Header {
  /** One, or two where a form sets its list in halves side by side. */
  panels: Panel[];
  phrases: Phrase[];
  /** The index of the first row under it. */
  bodyStart: number;
  /** Where its table ends, if it is in one. */
  bottom?: number;
}

const ASIDE = /^(\(.*\)|円|税[込抜]|[$€£]|USD|GBP|EUR|JPY|RM)$/;

/** What it is worth, in known labels, that a row stands over numbers that multiply. */
const OVER_A_LINE = 2.5;

export const isNumeric = (type?: ColumnType) => type?.kind === 'number' || type?.kind === 'amount';

const wordy = (row: Phrase[]) => row.filter(({ text }) => !/\d\d(?!%)|^\d|[。:]/.test(text));

/** The row of labels over the line items: the first of those that name the most columns. */
export function findHeader(sheet: Sheet, type: DocumentType, style: Style): Header | undefined {
  const words = wordsFor(type);
  const headingsOf = (row: Phrase[]) => wordy(row).flatMap((phrase) => toHeadings(phrase, words));
  const rows = sheet.rows.map((row, index) => {
    const isMostlyWords = wordy(row).length >= 0.7 * row.length;
    if (!isMostlyWords) return { index, score: 0 };
    // Whatever its words, a row over numbers that multiply is a header.
    const isOverLine = row.length >= 4 && multiplies(sheet.rows[index + 1] ?? [], style);
    // Labels over one row of sums, such as 前月請求額 and 繰越額, head no lines.
    const isOverSums = sheet.rows[index + 1]?.every(({ text }) => /^[¥\d,円]+$/.test(text));
    const named =
      countColumns(headingsOf(row), type) -
      (isOverSums ? 1 : 0) -
      (row.length - wordy(row).length) / 2;
    return { index, score: Math.max(0, named) + (isOverLine ? OVER_A_LINE : 0) };
  });
  const { index, score } = best(rows)!;
  if (score === 0) return undefined;

  // Labels may be set in tiers, or wrap.
  const main = sheet.rows[index]!;
  const isTier = (row: Phrase[] = []) =>
    row.length > 0 &&
    wordy(row).length === row.length &&
    gapDown(row[0]!, main[0]!) < 0.9 * sheet.size &&
    row.filter((phrase) => ASIDE.test(phrase.text) || isLabel(phrase, words)).length >=
      row.length / 2;
  const [over, under, third] = [-1, 1, 2].map((step) => sheet.rows[index + step]);
  const tiersUnder = isTier(under) ? (isTier(third) ? [under, third] : [under]) : [];
  const table = sheet.cellAt(wordy(main).at(-1)!)?.table;
  // Other fields may stand in a bar to the left of the table.
  const isBeside = ({ right, text }: Phrase) =>
    table && right < table[0] - sheet.size && /\d/.test(text);
  const all = [main, ...[over].filter(isTier), ...tiersUnder].flat() as Phrase[];
  const phrases = all.filter((phrase) => !isBeside(phrase));
  const edge = all.some(isBeside) ? table![0] - sheet.size : -Infinity;
  const isAside = (phrase: Phrase) =>
    ASIDE.test(phrase.text) &&
    phrases.some((other) => other !== phrase && gapAcross(other, phrase) < 1.5 * phrase.size);
  const headings = headingsOf(phrases.filter((phrase) => !isAside(phrase)));
  return {
    panels: inPanels(headings, sheet).map(({ own, left, right }) => ({
      left: Math.max(left, edge),
      right,
      columns: toColumns(withNumbered(withoutRepeats(own, type), type), sheet),
    })),
    phrases,
    bodyStart: index + 1 + tiersUnder.length,
    bottom: table && table[1] + table[3],
  };
}

function inPanels(headings: Heading[], sheet: Sheet) {
  const fromLeft = headings.toSorted((a, b) => centre(a.label) - centre(b.label));
  const half = fromLeft.length / 2;
  const [first, second] = [fromLeft.slice(0, half), fromLeft.slice(half)];
  const repeats =
    Number.isInteger(half) &&
    first.filter(({ type }) => type).length >= 2 &&
    first.every(({ type }, at) => type === second[at]!.type);
  if (!repeats) return [{ own: headings, left: -Infinity, right: Infinity }];
  const [before, after] = [first.at(-1)!.label, second[0]!.label];
  const divide = sheet.cellAt(after)?.cell[0] ?? (before.right + after.left) / 2;
  return [
    { own: first, left: -Infinity, right: divide },
    { own: second, left: divide, right: Infinity },
  ];
}

/** How many of the type's columns a row names, or 0 if they would not make a table of lines. */
function countColumns(headings: Heading[], { columns }: DocumentType) {
  const known = new Set(headings.filter(({ rank }) => rank < 1).flatMap(({ type }) => type ?? []));
  const all = new Set(headings.flatMap(({ type }) => type ?? []));
  const mayHaveNumbers =
    [...all].some(isNumeric) ||
    !columns.some(isNumeric) ||
    (all.size >= 2 && headings.some(({ isUnknown }) => isUnknown));
  const areEnough =
    all.size >= Math.min(2, columns.length) ||
    (headings.length >= 2 && [...known].some(({ key }) => key));
  return mayHaveNumbers && known.size > 0 && areEnough ? all.size : 0;
}

function toColumns(headings: Heading[], sheet: Sheet): Column[] {
  const places = headings.map(({ label }) => sheet.cellAt(label));
  const isBounded = hasSoundCells(headings, places, sheet);
  const columns = headings.map(({ type, label, isUnknown, lost }, index) => {
    const cell = isBounded ? places[index]!.cell : undefined;
    const [left, right] = cell ? [cell[0], cell[0] + cell[2]] : [label.left, label.right];
    const isAlsoCount = lost?.kind === 'number';
    const isUnwanted = !type && !isUnknown && (!lost || isAlsoCount);
    return { type, left, right, isBounded, isUnwanted, isAlsoCount };
  });
  const isInWanted = (column: Column) =>
    columns.some(
      (other) => other.type && gapAcross(other, column) < -0.5 * (column.right - column.left),
    );
  return columns.filter((column) => column.type ?? !isInWanted(column));
}

/** A table with no rules is cut by its gaps, which may part a label from its values. */
function hasSoundCells(headings: Heading[], places: ReturnType<Sheet['cellAt']>[], sheet: Sheet) {
  const last = places.at(-1);
  if (!last || places.includes(undefined)) return false;
  const isLastUnlabelled = last.table[0] + last.table[2] - last.cell[0] - last.cell[2] > sheet.size;
  const sharesCell = (heading: Heading, index: number) => {
    const before = headings[index - 1];
    const areBeside = before?.type && heading.type && gapAcross(before.label, heading.label) > 0;
    return areBeside && places[index - 1]!.cell === places[index]!.cell;
  };
  return !isLastUnlabelled && !headings.some(sharesCell);
}
