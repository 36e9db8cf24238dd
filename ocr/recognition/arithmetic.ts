import { addUp } from './values/numbers.ts';

/** Fields that may stand between subtotal and total, and the signs that they may take there. */
export const ADJUSTMENTS: Record<string, number[]> = {
  discount: [-1],
  shipping: [1],
  service_charge: [1],
  withholding_tax: [-1],
  carried_over: [1, -1],
  rounding: [1, -1],
};

export const isSame = (a: number, b: number) => Math.abs(a - b) < 0.004;

/** Whether `printed` is `exact` rounded up, down or to nearest: to the yen, or else to the cent. */
export function isRounded(exact: number, printed: number, steps = 1): boolean {
  const step = Number.isInteger(printed) && Math.abs(printed) >= 1 ? 1 : 0.01;
  return Math.abs(exact - printed) < step * steps + (step < 1 ? 0.004 : -0.004);
}

/** Whether `tax` is the tax on top of, or inside, `taxable`. It may be rounded `times` times. */
export function isTaxOn(taxable: number, rate: number, tax: number, times = 1): boolean {
  const exact = [100, 100 + rate].map((whole) => (taxable * rate) / whole);
  return exact.some(
    (amount) => isRounded(amount, tax, times) || (tax === 0 && Math.abs(amount) < 1),
  );
}

/** What the adjustments may come to. Each may already be part of the subtotal, or not. */
export function possibleAdjustments(amountOf: (field: string) => number | undefined): number[] {
  let sums = [0];
  for (const [field, signs] of Object.entries(ADJUSTMENTS)) {
    const size = Math.abs(amountOf(field) ?? 0);
    if (size > 0)
      sums = sums.flatMap((sum) => [sum, ...signs.map((sign) => addUp([sum, sign * size]))]);
  }
  return sums;
}

/** Whether `base` comes to `total`, with the tax added or included. */
export function comesTo(
  base: number,
  tax: number | undefined,
  adjustments: number[],
  total: number,
): boolean {
  return adjustments.some(
    (more) => isSame(base + more, total) || isSame(base + more + (tax ?? 0), total),
  );
}
