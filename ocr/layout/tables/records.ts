import { centreX, centreY, heightOf } from '../rect.ts';
import { median, pairsOf, runsOf, share } from '../sequences.ts';
import { carriesOn } from '../wording.ts';
import { bordersCrossed } from './columns.ts';
import { slotOf } from './grid.ts';
import { isSplit, type Phrase, type PhraseLine } from './phrases.ts';

/** A line of a table, with its phrases by column. */
export interface Entry extends PhraseLine {
  columns: Map<number, Phrase>;
  /** Whether it is one heading over several columns. */
  isBanner: boolean;
}

/** In line heights: lines closer than this are cells of one row, centred beside a taller one. */
const STAGGER = 0.65;
/** The lines of a wrapped cell are at least this much closer than rows are. */
const TIGHTER = 0.85;
/** More lines than this are no single row, so the rest need not be looked at. */
const LONGEST_RECORD = 12;

export function toEntry(line: PhraseLine, xs: number[]): Entry {
  const columnOf = (phrase: Phrase) =>
    phrase.left < xs[1]! - heightOf(phrase) ? 0 : slotOf(xs, centreX(phrase));
  const columns = new Map(line.items.map((phrase) => [columnOf(phrase), phrase]));
  const isBanner = line.items.length === 1 && bordersCrossed(xs, line.items[0]!).length > 0;
  return { ...line, columns, isBanner };
}

/** Whether a line has a label and figures, as a row of data does and a heading does not. */
function isData({ items, columns }: Entry) {
  return columns.has(0) && items.slice(1).some(({ isValue }) => isValue);
}

/**
 * Whether the lines between two rules are several rows, and not one with wrapped cells. The more
 * `bands` a table has, the likelier it is that it rules every row.
 */
export function isList(lines: Entry[], { bands, isFirst }: { bands: number; isFirst: boolean }) {
  const figures = lines.filter(
    ({ items }) => items.length > 1 && share(items, ({ isValue }) => isValue) >= 0.5,
  );
  const rows = Math.max(lines.filter(isData).length, isFirst ? 0 : figures.length);
  const wide = Math.max(0, ...figures.map(({ items }) => items.length)) > 3;
  if (rows >= (bands <= 4 || wide ? 2 : 3)) return true;

  const opensRow = ({ columns, items }: Entry) =>
    columns.has(0) && items.length > 1 && items.every(({ text }) => !carriesOn('', text));
  return (
    bands <= 3 && (!isFirst || bands === 1) && lines.length >= 3 && share(lines, opensRow) > 0.7
  );
}

/** Groups lines with no rule between them into a table's rows. */
export function intoRecords(lines: Entry[]): Entry[][] {
  const pitches = pairsOf(lines)
    .filter(([, line]) => isSplit(line) && line.columns.has(0))
    .map(([above, line]) => centreY(line) - centreY(above));
  const rowPitch = median(pitches);

  return runsOf(lines, (record, line) => {
    const above = record.at(-1)!;
    const pitch = centreY(line) - centreY(above);
    if (pitch < STAGGER * Math.min(heightOf(above), heightOf(line))) return true;
    const recent = record.slice(-LONGEST_RECORD);
    if (repeatsFigure(recent, line) || pitch > 2 * heightOf(line)) return false;
    const isHeading = record[0] === lines[0] && recent.every(({ columns }) => !columns.has(0));
    const namesEveryColumn = above.items.length >= line.items.length - 1;
    if (isHeading && !(namesEveryColumn && line.columns.has(0))) return !isData(line);
    return pitch < TIGHTER * rowPitch || continues(recent, line);
  });
}

/** Words wrap, but a figure does not: a second one in a column is in another row. */
function repeatsFigure(record: Entry[], { columns }: Entry) {
  return [...columns].some(
    ([column, { isValue }]) => isValue && record.some((line) => line.columns.get(column)?.isValue),
  );
}

function continues(record: Entry[], line: Entry) {
  const above = (column: number) =>
    record.findLast(({ columns }) => columns.has(column))?.columns.get(column);
  const wraps = ([column, { text }]: [number, Phrase]) =>
    carriesOn(above(column)?.text ?? '', text);

  const label = line.columns.get(0);
  if (label) {
    const figureUnderText = [...line.columns].some(([at, { isValue }]) => isValue && above(at));
    return !figureUnderText && above(0) !== undefined && wraps([0, label]);
  }
  if (line.isBanner || record.at(-1)!.isBanner) return false;
  const isUnderText = ([column, { isValue }]: [number, Phrase]) => isValue && above(column);
  const entries = [...line.columns];
  return (
    !entries.some(isUnderText) &&
    (entries.length === 1 || share(entries, wraps) >= 0.5 || entries.every(([at]) => !above(at)))
  );
}
