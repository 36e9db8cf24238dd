import { isRounded, isSame } from '../arithmetic.ts';
import { confirmed, doubted } from './candidate.ts';
import { spareValues, type Spare } from './spare.ts';
import type { Amount, Evidence } from './sums.ts';
import type { Totals } from './totals.ts';

/** Japan's rates, which a page need not print. */
const USUAL_RATES = [10, 8];
const ABOUT_TAX = /税|\b(tax|VAT|GST|HST|SST|duty)/i;
const TAX_INSIDE = /税込|内税|[内ち]消費税|\b(incl|inc\b)/i;
const NO_SUM = /%.*対象|対象.*%|預|釣|現金|ポイント|残|前回|\b(cash|change|tender|visa|card|paid)/i;
/** Sums stand at the head of a document or at its foot. */
const MOST_AT_EACH_END = 12;

/**
 * Fills in the sums whose labels are not known, from spare amounts that the arithmetic bears out:
 * the subtotal and the tax must make the total, and the lines or a tax rate must agree.
 */
export function withUnlabelledSums(totals: Totals, evidence: Evidence): Totals {
  return withImpliedSums(withAgreeingSums(totals, evidence), evidence);
}

/** A sum that the lines or the other sums imply is taken wherever it is printed. */
function withImpliedSums(totals: Totals, evidence: Evidence): Totals {
  const { sumOfLines, sheets, style, isTill } = evidence;
  let { subtotal, tax, total } = totals;
  const printed = (value: number | undefined, wording = /./) => {
    const claimed = [subtotal, tax, total].filter((sum) => sum !== undefined);
    const found = spareValues('amount', { ...evidence, claimed }).findLast(
      (spare) =>
        isSame(spare.value as number, value ?? NaN) &&
        wording.test(`${spare.wording} ${spare.source.text}`),
    );
    return found && confirmed(found as Amount);
  };
  const isTaxInside = !tax && sheets.some(({ text }) => TAX_INSIDE.test(text));

  if (!total && !isTill) {
    const net = subtotal?.value ?? sumOfLines;
    total =
      printed(net && tax && net + tax.value) ??
      (isTaxInside || tax ? printed(sumOfLines, /[込円也¥]|請求|領収/) : undefined);
  }
  if (total && tax && tax.value > 0) subtotal ??= printed(total.value - tax.value);
  if (total && subtotal) tax ??= printed(total.value - subtotal.value || NaN, /%/);
  if (total && !tax && style.isJapanese)
    tax =
      printed(Math.floor((total.value * 10) / 110), ABOUT_TAX) ??
      printed(Math.floor((total.value * 8) / 108), ABOUT_TAX);
  if (!subtotal && !tax && !isTill && !isTaxInside) {
    // With no tax anywhere, the one sum of the lines is the subtotal too.
    const isOfLines = total && isSame(total.value, sumOfLines ?? NaN);
    subtotal = isOfLines ? total : printed(sumOfLines);
  }
  return { subtotal, tax: tax && !total && !subtotal ? doubted(tax) : tax, total };
}

function withAgreeingSums(totals: Totals, evidence: Evidence): Totals {
  const spare = spareAmounts(totals, evidence);
  const { subtotal, tax, total } = totals;
  if (evidence.isTill) {
    // A till prints so many amounts that only the lines' own sum is safe to take.
    const ofLines = spare.filter(({ value }) => isSame(value, evidence.sumOfLines ?? NaN));
    return (tax && total && !subtotal && completed(totals, ofLines, evidence)) || totals;
  }
  // 合計 may be the sum before tax, with the real total under some other label.
  const mayBeNet = total && (!subtotal || subtotal.value === total.value);
  const above = mayBeNet ? completed({ subtotal: total, tax }, spare, evidence) : undefined;
  return (
    above ?? (subtotal && tax && total ? totals : (completed(totals, spare, evidence) ?? totals))
  );
}

function completed({ subtotal, tax, total }: Totals, spare: Amount[], evidence: Evidence) {
  const choices = (known?: Amount) => (known ? [known] : spare);

  for (const added of choices(tax)) {
    for (const whole of choices(total)) {
      const net = whole.value - added.value;
      const base = choices(subtotal).find(({ value }) => isSame(value, net));
      const isOfLines = isSame(net, evidence.sumOfLines ?? NaN);
      const isTax = added === tax || isTaxAmount(added as Amount & Spare, net, evidence);
      if (!isTax || added.value <= 0 || net <= added.value || !(base ?? (isOfLines && !subtotal)))
        continue;
      return { subtotal: base && confirmed(base), tax: confirmed(added), total: confirmed(whole) };
    }
  }
  return undefined;
}

function spareAmounts(totals: Totals, evidence: Evidence) {
  const claimed = [totals.subtotal, totals.tax, totals.total].filter((sum) => sum !== undefined);
  const all = spareValues('amount', { ...evidence, claimed }).filter(
    ({ wording, source }) => wording !== '' && !NO_SUM.test(wording) && !NO_SUM.test(source.text),
  );
  const money = all.filter(
    ({ phrase, source }) => /[¥$€£円,.]/.test(phrase.text) || /(^|[ :])\d+$/.test(source.text),
  );
  return [...money.slice(-MOST_AT_EACH_END), ...money.slice(0, MOST_AT_EACH_END)] as Amount[];
}

function isTaxAmount({ value, wording }: Amount & Spare, net: number, { style }: Evidence) {
  const rates = style.isJapanese ? USUAL_RATES : [];
  return ABOUT_TAX.test(wording) || rates.some((rate) => isRounded((net * rate) / 100, value));
}
