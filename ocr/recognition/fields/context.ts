import type { DocumentType, FieldType } from '../document-type.ts';
import type { Phrase } from '../page/phrase.ts';
import type { Style } from '../values/in-text.ts';
import type { Candidate } from './candidate.ts';
import type { Labels } from './labels.ts';

export interface Context {
  type: DocumentType;
  /** One for each page of the document. */
  pages: Labels[];
  style: Style & { isOrderKnown: boolean };
  heading?: Phrase;
  isTill: boolean;
  /** The phrases of the line table. */
  taken: Set<Phrase>;
  sumOfLines?: number;
}

/** Each field's value so far. */
export type Chosen = Map<FieldType, Candidate | undefined>;

/** The values that stand by each field's labels. */
export type Labelled = Map<FieldType, Candidate[]>;
