import { parse } from 'node:path';
import { phoneDigits } from '../text.ts';

const NUMBER = String.raw`(?<![\d+])(\+?\d(?:[-\p{Pd}ー−]?\d){5,19})(?!\d)`;

function wildcards(text: string): string {
  return text.replace(/[\\^$.+?()[\]{}|/]/g, '\\$&').replace(/\*+/g, '.*?');
}

/**
 * The sender's number in a fax's file name, or ''. In the pattern, `{caller}` is the number and `*`
 * is anything. The extension may be left out.
 */
export function callerIn(fileName: string, pattern: string): string {
  const source = pattern.normalize('NFKC').split('{caller}').map(wildcards).join(NUMBER);
  const expression = new RegExp(`^${source}$`, 'iu');
  const name = fileName.normalize('NFKC');
  const match = expression.exec(parse(name).name) ?? expression.exec(name);
  return phoneDigits(match?.[1] ?? '');
}
