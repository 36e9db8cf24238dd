import type { ColumnType, DocumentType } from '../document-type.ts';
import type { Labels } from '../fields/labels.ts';
import type { Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { bodyRows, type Row } from './body.ts';
import type { Cells } from './cells.ts';
import { inferColumns, multiplies } from './column-kinds.ts';
import { findHeader, type Panel } from './header.ts';
import { withCodesOfDescriptions } from './in-descriptions.ts';
import { findListedLines } from './list.ts';

export interface LineTable {
  /** One for each line item. */
  lines: Cells[];
  /** The phrases of the header and the lines, in order. */
  taken: Set<Phrase>;
  /** Pages on which the table has a row that could not be made out. */
  gaps: number[];
  /** The columns that are absent although the table has one left over that may be them. */
  overlooked: string[];
}

/** How far a row may be from the numbers of its line, in line heights. */
const FARTHEST = 3;

/** The rows under a header, page after page, as line items. */
export function findLineTable(pages: Labels[], type: DocumentType, style: Style): LineTable {
  const table: LineTable = { lines: [], taken: new Set(), gaps: [], overlooked: [] };
  let panels: Panel[] = [];
  for (const labels of pages) {
    const { sheet } = labels;
    const header = findHeader(sheet, type, style);
    if (header) {
      panels = header.panels.map((panel) => {
        const rows = bodyRows(labels, panel, header, style).map(({ phrases }) => phrases);
        const { columns, overlooked } = inferColumns(panel.columns, rows, type, style);
        table.overlooked.push(...overlooked);
        return { ...panel, columns };
      });
    }
    const lines = panels.flatMap((panel) => toLines(bodyRows(labels, panel, header, style), sheet));
    const phrases = [header ?? [], lines.flat()].flat().flatMap((part) => part.phrases);
    table.lines.push(...lines.map(merge));
    phrases.forEach((phrase) => table.taken.add(phrase));
    const hasUnreadLines =
      type.columns.length > 0 &&
      lines.length === 0 &&
      sheet.rows.some((row) => multiplies(row, style));
    if (hasUnreadLines || lacksNames(lines, panels) || (sheet.isScanned && skipsNumber(lines)))
      table.gaps.push(sheet.page);
  }
  if (table.lines.length === 0 && table.gaps.length === 0 && type.columns.some(({ key }) => key)) {
    const listed = findListedLines(pages[0]!.sheet, type);
    table.lines = listed.map(({ cells }) => cells);
    table.taken = new Set(listed.flatMap(({ phrases }) => phrases));
    // With no header, nothing shows where the list ends.
    if (listed.length > 0) table.gaps.push(pages[0]!.sheet.page);
  }
  return { ...table, lines: withCodesOfDescriptions(table.lines, type) };
}

/** A row with no numbers belongs to a neighbour's line, or is a line that lacks them. */
function toLines(rows: Row[], sheet: Sheet): Row[][] {
  const lines = new Map(rows.filter(({ hasNumbers }) => hasNumbers).map((row) => [row, [row]]));
  // Where the first row has no numbers, descriptions come before them.
  const usualSide = rows[0]?.hasNumbers ? -1 : 1;

  for (const [index, row] of rows.entries()) {
    if (row.hasNumbers) continue;
    const distance = (other: Row) => {
      if (sharesCell(row, other, sheet)) return 0;
      const isOnUsualSide = Math.sign(other.y - row.y) === usualSide;
      return Math.abs(other.y - row.y) / sheet.size - (isOnUsualSide ? 0.3 : 0);
    };
    const [owner] = rows
      .slice(Math.max(0, index - 4), index + 5)
      .filter((other) => other.hasNumbers && distance(other) < FARTHEST)
      .filter((other) => hasRoom(lines.get(other)!, row, distance(other) === 0))
      .sort((a, b) => distance(a) - distance(b));
    if (owner) lines.get(owner)!.push(row);
    else if (namesGoods(row)) lines.set(row, [row]);
  }

  const fromTop = (a: Row, b: Row) => a.y - b.y;
  return [...lines.values()]
    .map((line) => line.sort(fromTop))
    .sort((a, b) => fromTop(a[0]!, b[0]!));
}

/** Only text runs over several rows, and a row that names other goods is not more of it. */
function hasRoom(line: Row[], row: Row, isInSameCell: boolean) {
  const mayRepeat = ({ kind }: ColumnType) => kind === 'text' && (isInSameCell || !namesGoods(row));
  return [...row.cells.keys()].every(
    (type) => mayRepeat(type) || !line.some(({ cells }) => cells.has(type)),
  );
}

const namesGoods = ({ cells }: Row) =>
  cells.size >= 2 && [...cells.keys()].some(({ kind }) => ['text', 'code', 'jan'].includes(kind));

function sharesCell(row: Row, other: Row, sheet: Sheet) {
  const [, top = 0, , height = 0] = sheet.cellAt(row.phrases[0]!)?.cell ?? [];
  // A taller cell is a whole column, in a table with no lines between its rows.
  return height < 6 * sheet.size && other.y > top && other.y < top + height;
}

function merge(rows: Row[]): Cells {
  const cells: Cells = new Map();
  for (const [type, phrases] of rows.flatMap((row) => [...row.cells])) {
    cells.set(type, [...(cells.get(type) ?? []), ...phrases]);
  }
  return cells;
}

/** Whether most lines have nothing under the label for their names. */
function lacksNames(lines: Row[][], [panel]: Panel[]) {
  const names = panel?.columns.find(({ type }) => type?.name === 'description')?.type;
  const isNamed = (line: Row[]) => line.some(({ cells }) => cells.has(names!));
  return names !== undefined && lines.filter(isNamed).length < lines.length / 2;
}

/** Whether lines are numbered 1, 2, 4: the third was there, and was not read. */
function skipsNumber(lines: Row[][]) {
  const numberOf = (rows: Row[]) =>
    rows.map(({ phrases }) => phrases[0]!.text).find((text) => /^\d{1,3}$/.test(text));
  const numbers = lines.map(numberOf).map(Number);
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]!);
  const odd = steps.filter((step) => step !== 1);
  return steps.length >= 2 && odd.length === 1 && odd[0] === 2;
}
