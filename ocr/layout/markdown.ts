import { isJapanese } from '../fragment.ts';
import { usualSize, type Piece } from './piece.ts';
import { isTable, type Block, type PlacedLine } from './reading-order.ts';
import { around, widthOf, type Rect } from './rect.ts';
import { median, runsOf } from './sequences.ts';
import type { Grid } from './tables/grid.ts';
import { linesOfCell, unwrap } from './text.ts';
import { isValue, opensListItem } from './wording.ts';

// As multiples of the body's size.
const TITLE_SIZE = 1.6;
const HEADING_SIZE = 1.3;
const NARROWEST_WRAPPED_LINE = 9;

const LONGEST_HEADING = 80;
const CHAPTER = /^第.{1,4}[編章節]/;

export function toMarkdown(parts: Block[][], size: number): string {
  const paragraphs = parts.flatMap((blocks) => {
    const column = around(blocks);
    return runsOf(blocks, (run, block) => wrapsOnto(run.at(-1)!, block, column, size));
  });
  const render = (blocks: Block[]) =>
    isTable(blocks[0]!) ? table(blocks[0]) : paragraph(blocks as PlacedLine[], size);
  return paragraphs.map(render).join('\n\n');
}

function wrapsOnto(line: Block, next: Block, column: Rect, size: number) {
  if (isTable(line) || isTable(next) || (line.text + next.text).includes('\t')) return false;
  const own = usualSize(line.pieces);
  const isFull =
    widthOf(line) > Math.max(NARROWEST_WRAPPED_LINE * size, 0.7 * widthOf(column)) &&
    column.right - line.right < 0.15 * widthOf(column);
  const startsAfresh =
    opensListItem(next.text) || (/[.。]$/.test(line.text) && next.left > line.left + 0.5 * own);
  return (
    isFull &&
    !startsAfresh &&
    next.top - line.bottom < 1.2 * own &&
    Math.abs(usualSize(next.pieces) - own) < 0.25 * own
  );
}

function paragraph(lines: PlacedLine[], size: number) {
  const text = unwrap(lines.map((line) => line.text));
  const scale = median(lines[0]!.pieces.map(typeSize)) / size;
  const canHead = text.length > 1 && text.length <= LONGEST_HEADING && !isValue(text);
  if (canHead && scale >= TITLE_SIZE) return `# ${escape(text)}`;
  if (canHead && (scale >= HEADING_SIZE || CHAPTER.test(text))) return `## ${escape(text)}`;

  const item = text.replace(/^[•◦▪‣・\p{Co}]\s*/u, '');
  return item && item !== text ? `- ${escapeLine(item)}` : escapeLine(text);
}

/** An engine's box may be thicker than its text, but large type is also wide. */
function typeSize({ size, characters }: Piece) {
  const widths = characters.map(
    ({ text, start, end }) => (end - start) * (isJapanese(text) ? 1.5 : 2.8),
  );
  return Math.min(size, median(widths));
}

/** Markdown cannot merge cells, so a merged cell's text stands in the first of its places. */
function table({ xs, ys, cells }: Grid) {
  const rows = ys.slice(1).map(() => xs.slice(1).map(() => ''));
  for (const { row, col, pieces } of cells) {
    const lines = linesOfCell(pieces).map(({ text }) => escape(text));
    rows[row]![col] = lines.join('<br>');
  }
  const [head, ...body] = rows;
  const filled = body.filter((row) => row.some(Boolean));
  return [head!, head!.map(() => '---'), ...filled]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

/** Entities stand for HTML's characters, since not every renderer honours a backslash there. */
function escape(text: string) {
  return text
    .replace(/\s+/g, ' ')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/[\\`*_[\]|~#]/g, '\\$&')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** Also escapes what would open a list or underline a heading. */
function escapeLine(text: string) {
  return escape(text)
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
