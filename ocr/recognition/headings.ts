import type { DocumentType } from './document-type.ts';
import type { Phrase } from './page/phrase.ts';
import type { Sheet } from './page/sheet.ts';
import { keyOf, Vocabulary, type Hit } from './page/vocabulary.ts';

export interface Heading {
  type: DocumentType;
  phrase: Phrase;
  /** About 1.5 for a bare heading at the top in ordinary type, up to 2.5 in large type, and under 1 for a mention. */
  score: number;
}

/** A letter about invoices, or an envelope for one. */
const ABOUT = /在中|送付|について/;
const SENTENCE = /[。、]|ます|の|\d ?[枚通部]|\b(please|your|this|the|with)\b/i;
const LABEL = /[:#]|番号|\b(no|number|date|total|to|of)\b/i;

/** Finds the headings of some types. */
export class Headings {
  readonly #vocabulary: Vocabulary<DocumentType>;

  constructor(types: DocumentType[]) {
    this.#vocabulary = new Vocabulary(types.map((type) => [type, type.headings]));
  }

  /** The lines of a sheet that are a heading, or that mention one near the top. */
  on(sheet: Sheet): Heading[] {
    return sheet.phrases.flatMap((phrase) => {
      const [hit] = phrase.text.length <= 60 ? this.#vocabulary.find(phrase) : [];
      const score = hit && scoreOf(hit, phrase, sheet);
      return score ? { type: hit.meaning, phrase, score } : [];
    });
  }
}

function scoreOf({ start, end, length, isExact }: Hit<DocumentType>, phrase: Phrase, sheet: Sheet) {
  // What follows 兼 is the paper's second use.
  const rest = phrase.text.slice(0, start) + phrase.text.slice(end).replace(/^ ?兼.*/, '');
  const prominence = Math.min(2, phrase.size / sheet.size);
  const depth = sheet.rowIndex(phrase) / sheet.rows.length;
  if (ABOUT.test(rest) || (SENTENCE.test(rest.replace(/\(.*\)/, '')) && prominence < 1.6))
    return undefined;

  // Brackets, a polite prefix and the document's number take nothing from a heading.
  const otherWords = keyOf(rest.replace(/\(.*\)|[御ご]| #?[A-Z-]*\d[\w-]*/g, ''));
  const share = length / (length + otherWords.length);
  const isWhole = isExact && length > 2;
  const isLabel = LABEL.test(rest) && prominence < 1.6;
  if (!isLabel && (share >= 0.5 || (isWhole && prominence > 1.25))) {
    return prominence + share / 2 - depth / 2;
  }
  return isWhole && depth < 0.5 ? (isLabel ? 0.4 : 0.7) * prominence - depth / 4 : undefined;
}
