import type { ColumnType } from '../document-type.ts';
import { DOUBTFUL } from '../fields/candidate.ts';
import { centre, gapAcross, join, slice, wordsOf, type Phrase } from '../page/phrase.ts';
import { isValidJan } from '../values/check-digits.ts';
import { findValues, isFreeText, type Style } from '../values/in-text.ts';
import { isNumeric, type Column } from './header.ts';

/** The text of one row, by column. */
export type Cells = Map<ColumnType, Phrase[]>;

// What it costs to put a word in a column, in line heights of distance.
const MISFIT = 8;
const CUT = 1.5;

const TICK_BOX = /^[[\]□☐|]+$/;

/** Past this, a row is prose. */
const MOST_WORDS = 60;

interface Word {
  phrase: Phrase;
  /** Whether it runs on from the word before. */
  isAttached: boolean;
}

/**
 * Shares a row's words among the columns, keeping their order, at the least cost. Labels are often
 * centred over values that are not, so what a word looks like counts as well as where it is.
 */
export function toCells(row: Phrase[], columns: Column[], style: Style): Cells {
  const words = row
    .filter(({ text }) => text !== '-')
    .flatMap((phrase) => split(phrase, columns))
    .filter(({ phrase }) => !TICK_BOX.test(phrase.text))
    .slice(0, MOST_WORDS);
  const isProse = columns.map((column) =>
    columns.some((other) => other.type?.kind === 'text' && sharePlace(column, other)),
  );
  let paths = [{ cost: 0, picks: [] as number[] }];
  for (const [at, word] of words.entries()) {
    paths = columns.map((column, index) => {
      const steps = paths.map(({ cost, picks }) => {
        const before = picks.at(-1);
        return {
          picks,
          cost:
            cost +
            (before === undefined ? 0 : stepCost(columns[before]!, column, word, words[at - 1]!)),
        };
      });
      const { cost, picks } = steps.reduce((a, b) => (b.cost < a.cost ? b : a));
      return {
        cost: cost + placeCost(word.phrase, column, isProse[index]!, style),
        picks: [...picks, index],
      };
    });
  }

  const picks = isFull(row, columns, style)
    ? words.map(({ phrase }) => row.findLastIndex(({ left }) => left <= phrase.left))
    : paths.reduce((a, b) => (b.cost < a.cost ? b : a)).picks;
  const cells: Cells = new Map();
  for (const [at, word] of words.entries()) {
    const { type, isGuessed } = columns[picks[at]!]!;
    if (!type) continue;
    const phrase =
      isGuessed && isNumeric(type) ? { ...word.phrase, confidence: DOUBTFUL } : word.phrase;
    const [known] = cells.get(type) ?? [];
    cells.set(type, [
      known
        ? join([known, phrase], known.right >= phrase.left && word.isAttached ? '' : ' ')
        : phrase,
    ]);
  }
  return cells;
}

/** Where each column has one phrase of its kind, their order says more than their place. */
function isFull(row: Phrase[], columns: Column[], style: Style) {
  const suits = ({ type }: Column, at: number) =>
    type !== undefined &&
    fits(row[at]!.text, type, style) &&
    (type.kind !== 'text' || /\p{L}/u.test(row[at]!.text));
  const areSideBySide = columns.slice(1).every((column, at) => !sharePlace(column, columns[at]!));
  return row.length === columns.length && row.length > 2 && areSideBySide && columns.every(suits);
}

/** Cuts at spaces, and after a leading code that Japanese text or a column's side follows. */
function split(phrase: Phrase, columns: Column[]): Word[] {
  const hasCodes = columns.some(({ type }) => type?.kind === 'code' || type?.kind === 'jan');
  const code = hasCodes && /^(\d{13}|[A-Z\d][A-Z\d-]{3,})(?=[^\x20-\x7e])/.exec(phrase.text)?.[0];
  const words = code
    ? [slice(phrase, 0, code.length), ...wordsOf(slice(phrase, code.length))]
    : wordsOf(phrase);
  return words.map((word, index) => ({ phrase: word, isAttached: index > 0 }));
}

/** As under the label 品番・品名, or under two tiers of labels. */
const sharePlace = (a: Column, b: Column) =>
  gapAcross(a, b) < -0.5 * Math.min(a.right - a.left, b.right - b.left);

function stepCost(from: Column, to: Column, word: Word, before: Word) {
  if (from === to) {
    const areNumbers = /\d/.test(word.phrase.text) && /\d/.test(before.phrase.text);
    if (to.type && !isFreeText(to.type.kind) && areNumbers)
      return word.isAttached || to.isBounded ? 1 : MISFIT;
    return word.isAttached ? 0 : 0.5;
  }
  const sharesPlace = sharePlace(from, to);
  if (centre(to) < centre(from) && !sharesPlace) return Infinity;
  // A code comes before its description, never out of the end of one.
  if (sharesPlace && word.isAttached) return from.type?.kind === 'text' ? MISFIT : 0.2;
  return word.isAttached ? CUT : 0;
}

function placeCost(word: Phrase, column: Column, isProse: boolean, style: Style) {
  const { type, isBounded } = column;
  const outside = Math.max(0, column.left - centre(word), centre(word) - column.right) / word.size;
  const gap = Math.max(0, gapAcross(word, column)) / word.size;
  // Descriptions run far from their label, so distance says little about them.
  const distance = isBounded
    ? 6 * Math.min(outside, 3)
    : isProse &&
        /\p{L}|\d{4}/u.test(word.text) &&
        (type?.kind !== 'text' || /\p{L}/u.test(word.text))
      ? Math.min(gap / 4, 1.5)
      : gap + outside / 10;
  if (!type) return distance + (isBounded || /^\d{1,3}$/.test(word.text) ? 0 : 0.7);
  if (type.kind === 'text')
    return distance + (/^[\dA-Z-]*\d[\dA-Z-]*$/.test(word.text) ? 0.6 : 0.1);
  // Under 商品コード over JANコード, a JAN is the JAN.
  if (type.kind === 'code' && isValidJan(word.text) && word.text.length === 13)
    return distance + 0.3;
  return distance + (fits(word.text, type, style) ? 0 : isBounded ? MISFIT / 4 : MISFIT);
}

function fits(text: string, type: ColumnType, style: Style) {
  if (type.kind === 'unit') return !/^[¥\d,.]+$/.test(text) && text.length <= 6;
  if (isFreeText(type.kind)) return true;
  if (type.kind === 'date')
    return /\d[/月.-]|\d日|^\(.\)$|^[A-Z][a-z]{2}$|^\d\d?,$|^20\d\d$/.test(text);
  if (isNumeric(type) && /^([¥$€£@△▲円-]|RM)$/.test(text)) return true;
  const [found] = findValues(
    type.kind === 'percent' && !text.includes('%') ? 'number' : type.kind,
    text,
    style,
  );
  const spare = type.kind === 'number' ? 4 : type.kind === 'code' ? 0 : 2;
  return (
    found !== undefined && found.start <= 1 && text.length - (found.end - found.start) <= spare
  );
}
