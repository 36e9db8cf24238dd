import type { Kind } from '../../document-type.ts';
import type { Candidate } from '../candidate.ts';
import type { Remains, Spare } from '../spare.ts';

/** What is known of the document so far. */
export interface Known extends Remains {
  type: string;
  isTill: boolean;
  found: (field: string) => Candidate | undefined;
}

/** How to tell that a spare value may be, or surely is, that of a field which is still absent. */
export interface Sign {
  kind: Kind;
  mayBe: (spare: Spare, known: Known) => boolean;
  /** Usually by a part of its label: 口座引落予定日 is about paying. */
  surelyIs?: (spare: Spare, known: Known) => boolean;
  /** Enough to give the value, for a person to confirm, if it has no rival. */
  likelyIs?: (spare: Spare, known: Known) => boolean;
}

export const textOf = ({ source }: Spare) => source.text;
