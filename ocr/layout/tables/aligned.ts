import type { Piece } from '../piece.ts';
import { around, centreX, centreY, heightOf, type Rect } from '../rect.ts';
import { pairsOf, runsOf, share, sum, within } from '../sequences.ts';
import { opensListItem } from '../wording.ts';
import { bordersCrossed, columnBorders } from './columns.ts';
import { gridOf, type Grid } from './grid.ts';
import { divideRow, stripBorders } from './implied-rules.ts';
import { inPhrases, isSplit, withoutLeaders, type Phrase, type PhraseLine } from './phrases.ts';
import { intoRecords, isList, toEntry, type Entry } from './records.ts';
import { bordersOf, rulesAt, runsAlong, together, type Rule } from './rules.ts';
import { findStacks } from './stacks.ts';

/** Tables that show their columns by alignment alone. `level` are the page's level rules. */
export function findAlignedTables(pieces: Piece[], level: Rule[], size: number): Grid[] {
  const fromTop = pieces.toSorted((a, b) => centreY(a) - centreY(b));
  const taken = new Set<Piece>();
  return findStacks(inPhrases(pieces), level, size).flatMap((lines) => {
    const frame = around(lines);
    const xs = [frame.left, ...columnBorders(lines), frame.right];
    const rules = rulesAt(level, frame.top - size, frame.bottom + size);
    const isRuled = rules.filter((rule) => runsAlong(rule, frame)).length >= 2;
    if (xs.length < 3) return [];

    const entries = lines.map((line) => toEntry(widened(line, xs, rules), xs));
    const rows = intoRows(entries, rules, frame);
    if (!isTable(rows, xs, isRuled)) return [];

    const implied = pairsOf(stripBorders(frame, rows)).flatMap(([top, bottom], row) => {
      const strip = { ...frame, top, bottom };
      return [bordersOf(strip), divideRow(strip, rows[row]!, xs)];
    });

    const inside = within(fromTop, centreY, frame.top, frame.bottom);
    const sources = inside.filter((piece) => !taken.has(piece));
    const lattice = { ...frame, ...together(implied) };
    const grid = gridOf(lattice, sources.flatMap(withoutLeaders), size, 'implied');
    if (!grid || grid.xs.length < 3) return [];
    for (const piece of sources) taken.add(piece);
    return [{ ...grid, sources }];
  });
}

/** Lists, addresses, labelled lines, justified prose and the scales of charts line up too. */
function isTable(rows: Entry[][], xs: number[], isRuled: boolean) {
  const columns = xs.length - 1;
  const filled = rows
    .map((row) => new Set(row.flatMap((line) => [...line.columns.keys()])).size)
    .filter((count) => count > 1);
  const lines = rows.flat().filter(isSplit);
  const phrases = lines.flatMap(({ items }) => items);
  if (filled.length < 2 || sum(filled) < 0.45 * filled.length * columns) return false;
  if (share(phrases, (phrase) => bordersCrossed(xs, phrase).length > 0) > 0.25) return false;
  if (
    columns <= 4 &&
    (share(lines, hasColon) > 0.5 || share(phrases, ({ isValue }) => isValue) === 1)
  )
    return false;

  const figures = share(
    lines.flatMap(({ items }) => items.slice(1)),
    ({ isValue }) => isValue,
  );
  if (columns === 2) {
    if (figures > 0.7) return filled.length >= (isRuled ? 3 : Math.max(4, 0.6 * rows.length));
    const isNumbered = share(lines, ({ items }) => opensListItem(items[0]!.text)) > 0.5;
    return isRuled && filled.length >= 3 && !isNumbered;
  }
  const full = filled.filter((count) => count >= Math.max(3, 0.6 * columns)).length;
  if (figures > 0.3) return full >= (isRuled ? 2 : Math.max(3, 0.45 * filled.length));
  return full >= Math.max(isRuled ? 2 : 4, 0.6 * filled.length);
}

const hasColon = ({ items }: PhraseLine) =>
  /[:：]$/.test(items[0]!.text) || /^[:：]/.test(items[1]!.text);

/** A heading spans the columns that a short rule beneath it does, or all that it is centred over. */
function widened(line: PhraseLine, xs: number[], rules: Rule[]): PhraseLine {
  const middles = pairsOf(xs.slice(1)).map(([left, right]) => (left + right) / 2);
  const beneath = rulesAt(rules, centreY(line), line.bottom + 0.6 * heightOf(line)).filter(
    ({ from }) => from > (xs[0]! + xs[1]!) / 2,
  );
  const over = (phrase: Phrase, from: number, to: number) => {
    const covered = within(middles, (x) => x, from, to);
    if (covered.length < 2 || within(line.items, centreX, from, to).length > 1) return undefined;
    const [left, right] = [
      Math.min(phrase.left, covered[0]!),
      Math.max(phrase.right, covered.at(-1)!),
    ];
    return { ...phrase, left, right, breaks: [] };
  };
  const items = line.items.map((phrase) => {
    const rule = beneath.find(({ from, to }) => from < centreX(phrase) && centreX(phrase) < to);
    const underlined = rule && over(phrase, rule.from, rule.to);
    if (underlined) return { ...underlined, isUnderlined: true };

    const [from, to] = [xs[1]!, xs.at(-1)!];
    const isCentred = Math.abs(centreX(phrase) - (from + to) / 2) < 0.08 * (to - from);
    const isBanner = !isSplit(line) && isCentred && bordersCrossed(xs, phrase).length > 0;
    return (isBanner && over(phrase, from, to)) || phrase;
  });
  return { ...line, items };
}

function intoRows(lines: Entry[], rules: Rule[], frame: Rect): Entry[][] {
  const isRuled = (above: Entry, below: Entry) =>
    rulesAt(rules, centreY(above), centreY(below)).some((rule) => runsAlong(rule, frame));
  const bands = runsOf(lines, (band, line) => !isRuled(band.at(-1)!, line));
  // Rules for every row would make more bands than a head, a body and a total or two.
  const rulesEveryRow = bands.length > Math.max(3, 0.4 * lines.length);
  return bands.flatMap((band, index) => {
    const isHead = index === 0 && bands.length > 1;
    const isSeveral =
      (!isHead && !rulesEveryRow) || isList(band, { bands: bands.length, isFirst: index === 0 });
    return isSeveral ? intoRecords(band) : [band];
  });
}
