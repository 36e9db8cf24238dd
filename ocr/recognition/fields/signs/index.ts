import type { FieldType } from '../../document-type.ts';
import { doubted } from '../candidate.ts';
import { spareValues, type Spare } from '../spare.ts';
import { DATE_SIGNS } from './dates.ts';
import { NUMBER_SIGNS } from './numbers.ts';
import { PARTY_SIGNS } from './parties.ts';
import type { Known } from './sign.ts';

/** By field name. */
const SIGNS = { ...DATE_SIGNS, ...NUMBER_SIGNS, ...PARTY_SIGNS };

/** The spare values that may be an absent field's, and the one that surely is, if any. */
export function sparesFor({ name }: FieldType, known: Known): { maybe: Spare[]; sure?: Spare } {
  const sign = SIGNS[name];
  if (!sign) return { maybe: [] };
  const maybe = spareValues(sign.kind, known).filter(
    (spare) =>
      !known.claimed.some(({ value }) => value === spare.value) && sign.mayBe(spare, known),
  );
  const sure = maybe.filter((spare) => sign.surelyIs?.(spare, known));
  const [only] = maybe;
  if (sure.length === 0 && maybe.length === 1 && sign.likelyIs?.(only!, known))
    return { maybe, sure: doubted(only!) };
  return { maybe, sure: new Set(sure.map(({ value }) => value)).size === 1 ? sure[0] : undefined };
}
