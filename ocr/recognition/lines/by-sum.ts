import { isSame } from '../arithmetic.ts';
import type { DocumentType } from '../document-type.ts';
import { amountsIn, type Candidate } from '../fields/candidate.ts';
import { gapDown, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { addUp } from '../values/numbers.ts';
import type { Cells } from './cells.ts';

/** More amounts than a page has, which bounds the cost of trying each as the first. */
const MOST = 150;

/**
 * The lines of a table whose header was not made out: amounts that stand under each other and come
 * to one of the document's `sums`, each with the words before it.
 */
export function findLinesBySum(
  sheet: Sheet,
  sums: number[],
  type: DocumentType,
  style: Style,
): Cells[] {
  const [description, amount] = ['description', 'amount'].map((name) =>
    type.columns.find((column) => column.name === name),
  );
  if (!description || !amount) return [];
  const amounts = sheet.phrases
    .flatMap((phrase) => amountsIn(phrase, style))
    .filter(({ phrase, source }) => phrase.text.length >= source.text.length - 2)
    .slice(0, MOST);

  for (const [index, first] of amounts.entries()) {
    const run: Candidate<number>[] = [];
    for (const next of amounts.slice(index)) {
      if (Math.abs(next.source.right - first.source.right) > 1.5 * sheet.size) continue;
      if (run.length > 0 && gapDown(run.at(-1)!.source, next.source) > 4 * sheet.size) break;
      run.push(next);
      const sum = addUp(run.map(({ value }) => value));
      if (run.length < 2 || !sums.some((each) => isSame(each, sum))) continue;
      const names = run.map(({ source }) => wordsBefore(source, sheet));
      // A subtotal and its tax add up to the total as well.
      if (names.some((name) => !name || /消費税|小計|\b(tax|VAT|subtotal)\b/i.test(name.text)))
        break;
      return run.map(
        ({ phrase }, at) =>
          new Map([
            [description, [names[at]!]],
            [amount, [phrase]],
          ]),
      );
    }
  }
  return [];
}

function wordsBefore(amount: Phrase, sheet: Sheet) {
  let phrase = sheet.leftOf(amount);
  for (
    let steps = 0;
    phrase && steps < 6 && !/\p{L}{3}|\p{sc=Han}{2}.$/u.test(phrase.text);
    steps++
  )
    phrase = sheet.leftOf(phrase);
  return phrase;
}
