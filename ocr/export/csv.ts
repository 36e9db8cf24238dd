import type { Table } from '../page.ts';

/** Without it, Japanese Excel reads the file as Shift_JIS. */
export const BYTE_ORDER_MARK = '\ufeff';

const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-−@]/u;
const NOT_A_FORMULA = /^([-+−][¥$]?\d[\d,]*(\.\d+)?%?|[-−]+)$/;

/** The tables one after another, with an empty line between. */
export function tablesToCsv(tables: Table[]): string {
  return BYTE_ORDER_MARK + tables.map(linesOf).join('\r\n');
}

/** A merged cell's text stands in the first of its places. */
function linesOf({ rows, cols, cells }: Table) {
  const fields = Array.from({ length: rows }, () => new Array<string>(cols).fill(''));
  for (const { row, col, text } of cells) fields[row]![col] = text;
  return fields.map(csvLine).join('');
}

/** One line that a spreadsheet reads as these texts, and never as formulas. */
export function csvLine(texts: string[]) {
  return `${texts.map((text) => quoted(asText(text))).join(',')}\r\n`;
}

/** Spreadsheets run what starts like a formula, even in full-width signs. A signed number is safe. */
function asText(text: string) {
  const plain = text.normalize('NFKC');
  return FORMULA.test(plain) && !NOT_A_FORMULA.test(plain) ? `'${text}` : text;
}

function quoted(text: string) {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
