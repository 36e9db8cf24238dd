import { inflateSync } from 'node:zlib';
import type { Cause } from '../refusals.ts';
import { FORBIDDEN_FILTERS } from './forbidden.ts';
import type { PdfObjects } from './objects.ts';

/** Most content has neither the start of a forbidden filter's name nor an escape in a name. */
const SUSPECT = /\/J[BP]|\/[JBP]{0,2}#/;

/** A comment, the start of a string, a name, or the operator that starts an image's data. */
const TOKEN = /%[^\r\n]*|\(|\/[^\0\t\n\f\r ()<>[\]{}/%]*|\bID\s/g;

/** The streams that hold drawing operators: of pages, forms, patterns and Type 3 glyphs. */
export function contentStreams(pdf: PdfObjects): string[] {
  const glyphs = [...new Set(pdf.under('/CharProcs'))].flatMap((each) => Object.values(each));
  const drawings = pdf.streams
    .keys()
    .filter((stream) => '/BBox' in stream || pdf.name(stream['/Subtype']) === '/Form');
  const streams = new Set([
    ...pdf.under('/Contents'),
    ...pdf.dictionariesInAll(glyphs),
    ...drawings,
  ]);
  return [...streams].flatMap((stream) => pdf.streams.get(stream) ?? []);
}

/** Whether a stream that is simple to decode has no forbidden image. qpdf decides about the rest. */
export function isPlainlyClean(pdf: PdfObjects, reference: string): boolean {
  const stored = pdf.storedData.get(reference);
  const dictionary = pdf.dictionary(reference);
  const filters = pdf.list(dictionary['/Filter']);
  const isFlate = filters.length === 1 && filters[0] === '/FlateDecode';
  if (stored === undefined || '/DecodeParms' in dictionary) return false;
  if (filters.length > 0 && !isFlate) return false;
  try {
    const bytes = Buffer.from(stored, 'base64');
    const content = isFlate ? inflateSync(bytes, { maxOutputLength: 16 * 1024 * 1024 }) : bytes;
    return !findInlineFilter(content.toString('latin1'));
  } catch {
    return false;
  }
}

/** An image written inside a content stream is no object, so only its operators show its filter. */
export function findInlineFilter(content: string): Cause | undefined {
  if (!SUSPECT.test(content)) return undefined;

  const tokens = new RegExp(TOKEN);
  for (const [token] of matches(tokens, content)) {
    if (token === '(') {
      tokens.lastIndex = endOfString(content, tokens.lastIndex);
    } else if (token.startsWith('ID')) {
      tokens.lastIndex = endOfImage(content, tokens.lastIndex);
    } else {
      const cause = FORBIDDEN_FILTERS.get(unescapeName(token));
      if (cause) return cause;
    }
  }
  return undefined;
}

/** Unlike `matchAll`, lets the caller move `lastIndex` between matches. */
function* matches(pattern: RegExp, text: string) {
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) yield match;
}

function endOfString(content: string, start: number): number {
  let depth = 1;
  let index = start;
  for (; index < content.length && depth > 0; index++) {
    if (content[index] === '\\') index++;
    else if (content[index] === '(') depth++;
    else if (content[index] === ')') depth--;
  }
  return index;
}

function endOfImage(content: string, start: number): number {
  const end = /EI\s/g;
  end.lastIndex = start;
  return end.test(content) ? end.lastIndex : content.length;
}

function unescapeName(name: string): string {
  return name.replace(/#([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
