import type { FieldType } from '../document-type.ts';
import { gapAcross, gapDown, isJapanese, middle, slice, type Phrase } from '../page/phrase.ts';
import { isFreeText, type Style } from '../values/in-text.ts';
import { PREMISES } from '../values/addresses.ts';
import { amountsIn, candidatesIn, type Candidate } from './candidate.ts';
import { leadOf, type Label, type Labels } from './labels.ts';

/** What may stand between a label and its value. */
const FILLER =
  /^(?:[^\p{L}\p{N}]*|\(.*\):?|:? ?(?:RM|USD|JPY|EUR|GBP|MYR|No\.?|[A-Z金]|[a-z]{1,2}|税込み?|西暦) ?:?|@? ?[\d.]+ ?%)$/u;
/** Tills print how many items a sum is of. */
const COUNT = /^\(?\d{1,3} ?[点個品]\)?$/;
const BRACKETED = /\([^)]*\p{L}[^)]*\)/gu;
const RUN_ON_NAME = /^(?!住所|コード|名称|電話|担当|情報|郵便)[\p{sc=Han}\p{sc=Kana}][^。、]{3,}$/u;
const TRANSLATION =
  /^[/(]? ?(buyer|seller|supplier|vendor|customer|issuer|from|to|place|destination|messrs\.?|delivery \w+|(ship|bill|deliver|sold) to)\)?:?$/i;
const ONLY_A_LABEL = /^( ?:|.?$|.?(住所|電話|TEL|FAX|コード|CD|担当|名称))/;
const ENDS_LIKE_A_LABEL = /^\D*(番号|コード|区分|分類|種別|欄|条件|方法|:)$|^\(.*場合.*\)$/;
const SENTENCE = /[。、]|ます|ください|です/;

// How well a value is placed, against 1 for right after its label.
const UNDER = 0.85;
const ASKEW = 0.8;
const TOO_FAR = 0.45;
const ON_STUB = 0.4;

interface Search {
  labels: Labels;
  field: FieldType;
  style: Style;
}

const countLetters = (text: string) => text.replace(/\P{L}/gu, '').length;

/** The values that stand after, beside or under a field's labels, outside the `taken` phrases. */
export function findLabelled(
  labels: Labels,
  field: FieldType,
  style: Style,
  taken?: Set<Phrase>,
): Candidate[] {
  const found: Candidate[] = [];
  for (const [phrase, all] of labels.byPhrase) {
    for (const [index, label] of all.entries()) {
      if (label.meaning !== field || taken?.has(phrase)) continue;
      const end = all[index + 1]?.start;
      const wording = phrase.text.slice(index === 0 ? 0 : label.start, end);
      for (const value of valuesOf(phrase, label, end, { labels, field, style })) {
        if (taken?.has(value.source)) continue;
        const weight = labels.sheet.isOnStub(phrase) ? ON_STUB : 1;
        found.push({
          ...value,
          label: wording,
          score: weight * value.score * merit(label, phrase),
        });
      }
    }
  }
  return found;
}

function merit(label: Label, { text }: Phrase) {
  const followsWord = /\p{L} ?$/u.test(leadOf(text, label));
  return 1 - 0.3 * label.rank - (followsWord ? 0.15 : 0) - (label.isExact ? 0 : 0.1);
}

/** `end` is where the phrase's next label starts. */
function valuesOf(
  phrase: Phrase,
  label: Label,
  end: number | undefined,
  search: Search,
): Candidate[] {
  const { field, style } = search;
  if (isFreeText(field.kind) && !isSetOff(phrase, label, style)) return [];
  const rest = slice(phrase, label.end, end);
  const tail = isTranslation(rest, phrase, field) ? slice(rest, rest.text.length) : rest;
  // "Total Amount Payable incl. GST" goes on for long, where other labels don't.
  const slack = field.kind !== 'amount' ? 3 : style.isJapanese ? 5 : 26;
  const inline = firstValue(phrase, withoutAsides(tail, field), slack, search);
  if (inline) return [{ ...inline, score: 1 }];
  const isProse =
    countLetters(tail.text.replace(BRACKETED, '')) > slack || SENTENCE.test(tail.text);
  if (end !== undefined || isProse) return [];

  const [right, down] = [
    besideBlock(phrase, search) ?? beside(phrase, search),
    under(phrase, label, search),
  ];
  const isOver = down && isFreeText(field.kind) && isInRowOfLabels(phrase, search.labels);
  if (right && !isOver && right.score > (down ? UNDER : TOO_FAR)) return [right];
  if (down) return [{ ...down, score: UNDER, isUnderLabel: true }];
  return field.kind === 'amount' ? askew(phrase, search) : [];
}

/** In a strip of labels over their values, what stands beside a label is the next one. */
function isInRowOfLabels(phrase: Phrase, labels: Labels) {
  const { sheet } = labels;
  const table = sheet.cellAt(phrase)?.table;
  const row = sheet.rows[sheet.rowIndex(phrase)]!.filter(
    (other) => sheet.cellAt(other)?.table === table,
  );
  return (
    row.length >= 3 &&
    row.every(({ text }) => text.length <= 12 && !/\d|会社/.test(text)) &&
    row
      .slice(1)
      .some((other, at) => other !== phrase && row[at] !== phrase && labels.opening(other)) &&
    !PREMISES.test(sheet.rightOf(phrase)[0]?.text ?? '')
  );
}

/** A form in two languages repeats its label in English: 発注者 Buyer. */
const isTranslation = (rest: Phrase, { text }: Phrase, { kind }: FieldType) =>
  isFreeText(kind) && isJapanese(text) && TRANSLATION.test(rest.text);

/** Any text may be a name, so its label must be plainly one: "To:" and not "To be paid". */
function isSetOff({ text }: Phrase, { end, length }: Label, { isScanned }: Style) {
  const rest = text.slice(end);
  // Engines drop the space between Japanese words.
  if (isScanned && /[先元所名者]$/.test(text.slice(0, end)) && RUN_ON_NAME.test(rest)) return true;
  if (/^Messrs/i.test(text)) return true;
  if (!isJapanese(text) && length <= 8 && /^ ?\w/.test(rest)) return false;
  return /^(\([^)]*\))?名?([ :\]】>]|$)/.test(rest);
}

function beside(phrase: Phrase, search: Search) {
  const isFiller = ({ text, confidence }: Phrase) =>
    FILLER.test(text) ||
    (search.field.kind === 'amount' && COUNT.test(text)) ||
    (confidence < 0.6 && /^\D{1,2}$/.test(text));
  const next = search.labels.sheet.rightOf(phrase).find((other) => !isFiller(other));
  const value = next && valueIn(next, search);
  if (!value) return undefined;
  // Amounts are set flush right, far from their labels. Other values keep close.
  const { kind } = search.field;
  const reach = kind === 'amount' ? Infinity : isFreeText(kind) ? 28 : 35;
  return { ...value, score: Math.min(1, 1.15 - gapAcross(phrase, next) / phrase.size / reach) };
}

/** A label may be centred beside a value of two lines, and level with neither. */
function besideBlock(phrase: Phrase, search: Search) {
  const { labels, field } = search;
  if (field.kind !== 'text') return undefined;
  const [first, second] = labels.sheet
    .around(phrase)
    .filter((other) => other.left > phrase.right && gapAcross(phrase, other) < 12 * phrase.size)
    .filter(
      (other) =>
        Math.abs(middle(other) - middle(phrase)) < 0.95 * phrase.size && !labels.opening(other),
    )
    .sort((a, b) => a.left - b.left);
  const isBlock = first && second && Math.abs(first.left - second.left) < phrase.size;
  const isAskew = first && !labels.sheet.leftOf(first);
  const start = isBlock && second.top < first.top ? second : first;
  const value = (isBlock || isAskew) && valueIn(start!, search);
  return value ? { ...value, score: 0.95 } : undefined;
}

function under(phrase: Phrase, { start }: Label, search: Search) {
  const { labels, field } = search;
  const { sheet } = labels;
  const label = slice(phrase, start);
  // In a cell, the value may be set to the right of a label that is centred or set to the left.
  const cell = sheet.cellAt(phrase)?.cell;
  const span = cell ? { ...label, left: cell[0] + 1, right: cell[0] + cell[2] - 1 } : label;
  let next = sheet.below(phrase, 2.2, span);
  if (next && /^\(\D*\)$/.test(next.text)) next = sheet.below(next, 2.2, span);
  if (!next) return undefined;

  if (labels.byPhrase.get(next)?.at(-1)?.end === next.text.length) return undefined;
  const before = sheet.leftOf(next);
  const isBareLabel = before && labels.opening(before) && !/\d{3}/.test(before.text);
  const isAnothers = isBareLabel && gapAcross(before, next) < 8 * next.size;
  return isAnothers && !isFreeText(field.kind) ? undefined : valueIn(next, search);
}

/** Amounts printed onto a form, or on curled paper, may sit a line too high or too low. */
function askew(phrase: Phrase, search: Search) {
  const { sheet } = search.labels;
  const isCloseNumber = (next: Phrase) =>
    /\d/.test(next.text) && gapAcross(phrase, next) < 15 * phrase.size;
  if (sheet.rightOf(phrase).some(isCloseNumber)) return [];
  return sheet
    .around(phrase)
    .filter((other) => other.left > phrase.right && gapDown(phrase, other) < 0.7 * phrase.size)
    .filter((other) => !sheet.leftOf(other))
    .flatMap((other) => valueIn(other, search) ?? [])
    .map((value) => ({ ...value, score: ASKEW }));
}

/** The value in a neighbouring phrase, unless that is a label itself. */
function valueIn(phrase: Phrase, search: Search) {
  const { labels, field } = search;
  const label = labels.opening(phrase);
  if (isFreeText(field.kind) && ENDS_LIKE_A_LABEL.test(phrase.text)) return undefined;
  if (!label) return firstValue(phrase, phrase, 3, search);
  if (field.kind === 'code' && label.meaning === field) {
    // "No. 123" beside 請求書番号 opens with a label, and is its value all the same.
    return firstValue(phrase, slice(phrase, /^No\b/i.test(phrase.text) ? label.end : 0), 3, search);
  }
  const rest = slice(phrase, label.end);
  const isShaped = label.meaning && !isFreeText(label.meaning.kind);
  const hasOwnValue =
    isShaped && candidatesIn(phrase, label.meaning!.kind, search.style, rest).length > 0;
  const isName =
    isFreeText(field.kind) && !ONLY_A_LABEL.test(phrase.text.slice(label.end)) && !hasOwnValue;
  return isName ? firstValue(phrase, phrase, 3, search) : undefined;
}

/** Blanks out remarks in brackets, whose numbers are not the label's value. */
function withoutAsides(tail: Phrase, { kind }: FieldType): Phrase {
  const aside = isFreeText(kind) ? /^名?(\([^)]{2,}\))?(?=[ :]|$)/g : BRACKETED;
  return { ...tail, text: tail.text.replace(aside, (all) => ' '.repeat(all.length)) };
}

/** The first value in a part of a phrase, if no more than `slack` letters come before it. */
function firstValue(
  source: Phrase,
  part: Phrase,
  slack: number,
  { field: { kind }, style }: Search,
) {
  const bare = slice(part, /^[\s:.\]】>]*(?!\d)|^[\s:]*/.exec(part.text)![0].length);
  const [found] =
    kind === 'amount' ? amountsIn(source, style, bare) : candidatesIn(source, kind, style, bare);
  if (!found) return undefined;
  const before = bare.text.slice(0, bare.text.indexOf(found.phrase.text));
  // A date may follow the name of its day.
  if (countLetters(before) > (kind === 'date' ? 9 : slack)) return undefined;
  if (kind !== 'code' || !/(?!第)\p{L}/u.test(before)) return found;
  // A series may be set apart from its number: CS 10217.
  const phrase = slice(bare, 0, before.length + found.phrase.text.length);
  return /^[A-Z]{1,3} $/.test(before) ? { ...found, phrase, value: phrase.text } : undefined;
}
