import { gapAcross, gapDown, join, type Phrase } from '../page/phrase.ts';
import { findValues, type Style } from '../values/in-text.ts';
import { doubted, type Candidate } from './candidate.ts';
import { linesAfter } from './contacts.ts';
import type { Labels } from './labels.ts';

const SOMETHING_ELSE = /[:。]|\d-\d+-\d{4}|\) ?\d{3}|担当|様$|^(attn|[※□☑■【[<●◆・])/i;
const MOST_LINES = 4;

/** A labelled text with the rest of its lines, such as a name and then its address. */
export function wholeText(text: Candidate, labels: Labels, style: Style): Candidate {
  const { sheet } = labels;
  const { source } = text;
  const cellOf = (phrase: Phrase) => String(sheet.cellAt(phrase)?.cell);
  const isAddress = (line: Phrase) =>
    line.text.startsWith('〒') || findValues('address', line.text, style).length > 0;
  const isMore = (line: Phrase) => !labels.opening(line) && !SOMETHING_ELSE.test(line.text);
  const isInBlock = (line: Phrase) => {
    const left = sheet.leftOf(line);
    const hasOwnLabel =
      left &&
      gapAcross(left, line) < 8 * line.size &&
      left.right > source.left - 8 * line.size &&
      gapDown(left, source) > 0 &&
      (left.text.length < 8 || labels.opening(left) !== undefined);
    const isAligned =
      Math.abs(line.left - text.phrase.left) < line.size ||
      (isAddress(line) && gapAcross(line, source) < 0);
    return (
      isAligned &&
      (cellOf(line) === cellOf(source) || isAddress(line)) &&
      !hasOwnLabel &&
      isMore(line)
    );
  };
  const withAddressBeside = (line: Phrase) => {
    const next = sheet.rightOf(line)[0];
    const isClose = next && gapAcross(line, next) < 3 * line.size;
    return isClose &&
      isMore(next) &&
      (isAddress(next) || (sheet.cellAt(line) && cellOf(next) === cellOf(line)))
      ? [next]
      : [];
  };

  // A label is centred on its cell, so its value may start a line higher.
  const over = sheet.above(source, 1.1);
  const startsHigher =
    over && sheet.cellAt(source) && source.text === text.phrase.text && isInBlock(over);
  const all = linesAfter(source, labels, MOST_LINES - 1, isInBlock);
  // After its address a place goes on only with a building or a town.
  const end = all.findIndex(
    (line, at) =>
      isAddress(all[at - 1] ?? text.phrase) &&
      !isAddress(line) &&
      !/\d|ビル|[館棟]/.test(line.text),
  );
  const under = end < 0 ? all : all.slice(0, end);
  const phrase = join([
    ...(startsHigher ? [over] : []),
    text.phrase,
    ...withAddressBeside(source),
    ...under.flatMap((line) => [line, ...withAddressBeside(line)]),
  ]);
  // As with the issuer's address, the postal code that opens it is left out.
  const whole = { ...text, phrase, value: phrase.text.replace(/^〒? ?\d{3}-\d{4} ?(?=.)/, '') };

  // An address just under a name that lacks one may be the rest of it.
  const next = sheet.below(under.at(-1) ?? source, 2);
  const mayGoOn = next && isAddress(next) && !isAddress(phrase);
  const mayRunOver = under.length > 0 && !sheet.cellAt(source) && !isAddress(phrase);
  return mayGoOn || mayRunOver || end >= 0 ? doubted(whole) : whole;
}
