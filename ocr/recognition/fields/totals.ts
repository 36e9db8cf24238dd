import { comesTo, isSame, isTaxOn, possibleAdjustments } from '../arithmetic.ts';
import { best, confirmed, doubted } from './candidate.ts';
import { findSums, type Amount, type Evidence, type Sums } from './sums.ts';

export interface Totals {
  subtotal?: Amount;
  tax?: Amount;
  total?: Amount;
}

/** What speaks for a choice of amounts, against about 1 for the best label. */
const WEIGHTS = {
  /** The subtotal comes to the total. */
  sum: 0.3,
  /** It does so only with the tax. */
  added: 0.1,
  /** The lines come to the total. */
  lines: 0.2,
  /** The lines come to the subtotal. */
  subtotal: 0.1,
  /** Cash less change is the total. */
  paid: 0.6,
  /** The total was handed over exactly. */
  exact: 0.2,
};

type Proofs = Record<keyof typeof WEIGHTS, boolean>;

/**
 * Picks subtotal, tax and total together: of the amounts that are printed with such labels, those
 * that agree with each other, with the lines and with the cash paid. No amount is altered.
 */
export function chooseTotals(evidence: Evidence): Totals {
  const sums = findSums(evidence);
  const prove = prover(sums, evidence);
  const choices = combinations(sums).map((choice) => {
    const proofs = prove(choice);
    const support = Object.entries(WEIGHTS).reduce(
      (sum, [proof, weight]) => sum + (proofs[proof as keyof Proofs] ? weight : 0),
      0,
    );
    const [subtotal, tax, total] = [choice.subtotal, choice.tax, choice.total].map(
      (amount) => amount?.score ?? 0,
    );
    return { ...choice, proofs, score: total! + 0.3 * (subtotal! + tax!) + support };
  });

  const { subtotal, tax, total, proofs } = best(choices)!;
  const fitsRate = (amount: Amount) =>
    evidence.shares.some(
      ({ rate, taxable }) => taxable && isTaxOn(taxable.value, rate, amount.value),
    );
  return {
    subtotal: subtotal && (proofs.sum || proofs.subtotal ? confirmed(subtotal) : subtotal),
    tax: tax && (proofs.added || fitsRate(tax) ? confirmed(tax) : tax),
    total: total && weigh(total, sums, proofs),
  };
}

function combinations({ subtotals, taxes, totals }: Sums): Totals[] {
  const orNone = (amounts: Amount[]) => (amounts.length > 0 ? amounts : [undefined]);
  return orNone(totals).flatMap((total) =>
    orNone(subtotals).flatMap((subtotal) => orNone(taxes).map((tax) => ({ subtotal, tax, total }))),
  );
}

function prover({ paid }: Sums, { labelled, sumOfLines }: Evidence) {
  const adjustments = possibleAdjustments((field) => best(labelled(field))?.value);
  const tendered = best(labelled('tendered'))?.value;
  const agree = (a?: number, b?: number) => a !== undefined && b !== undefined && isSame(a, b);
  return ({ subtotal, tax, total }: Totals): Proofs => {
    const reaches = (base?: number, added?: number) =>
      base !== undefined && total !== undefined && comesTo(base, added, adjustments, total.value);
    const sum = reaches(subtotal?.value, tax?.value);
    return {
      sum,
      added: sum && !reaches(subtotal?.value),
      lines: reaches(sumOfLines, tax?.value),
      subtotal: agree(subtotal?.value, sumOfLines),
      paid: paid.some((amount) => agree(amount, total?.value)),
      exact: paid.length === 0 && agree(tendered, total?.value),
    };
  };
}

/** A total is doubtful when a surer label, or the change, says otherwise. */
function weigh(total: Amount, { totals, paid }: Sums, proofs: Proofs) {
  if (proofs.paid) return confirmed(total);
  const others = totals.filter((other) => other !== total);
  if (others.some(({ score }) => score > total.score)) return doubted(total);
  if (proofs.sum || proofs.lines || proofs.exact) return confirmed(total);
  const isContested = paid.length > 0 || others.some(({ score }) => score > total.score - 0.05);
  return isContested ? doubted(total) : total;
}
