import type { Style } from '../values/in-text.ts';
import type { Sheet } from './sheet.ts';

const AMERICAN = /\b[A-Z]{2},? \d{5}\b|\bUSA?\b|\bUSD\b/;
const ELSEWHERE = /[£€]|\b(RM|MYR|GBP|EUR|SGD|AUD|GST|VAT|BHD|PTE|PTY)\b|\bRM\d/i;

/** The language of a document, and the order in which it writes day and month. */
export function styleOf(sheets: Sheet[]): Style & { isOrderKnown: boolean } {
  const text = sheets
    .slice(0, 3)
    .map((sheet) => sheet.text)
    .join('\n');
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const isJapanese = count(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu) > 0.1 * count(/[A-Za-z]/g);
  const isScanned = sheets.some((sheet) => sheet.isScanned);
  const order = isJapanese ? 'year_first' : dateOrder(text);
  const hasCents = !isJapanese && count(/\d\.\d\d(?![\d.])/g) >= 2;
  return {
    isJapanese,
    isScanned,
    hasCents,
    order: order ?? 'day_first',
    isOrderKnown: order !== undefined,
  };
}

function dateOrder(text: string) {
  for (const [, first, , second] of text.matchAll(
    /(?<![\d/.-])([0-3]?\d)([/.-])([0-3]?\d)\2(?:20)?\d\d\b/g,
  )) {
    if (Number(first) > 12 && Number(second) <= 12) return 'day_first';
    if (Number(second) > 12 && Number(first) <= 12) return 'month_first';
  }
  if (ELSEWHERE.test(text)) return 'day_first';
  return AMERICAN.test(text) ? 'month_first' : undefined;
}
