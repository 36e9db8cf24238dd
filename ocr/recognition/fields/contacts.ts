import type { FieldType } from '../document-type.ts';
import { gapAcross, gapDown, isJapanese, join, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { hasLegalForm } from '../values/organizations.ts';
import { best, candidatesIn, doubted, isAlike, type Candidate } from './candidate.ts';
import type { Labels } from './labels.ts';

const BUILDING = /ビル|タワー|マンション|ハイツ|プラザ|センター|号室|[館棟階]|\d ?F$/;
const TOWN = /\b\d{4,6}\b|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|,$/;
const BANK = /銀行|信用金庫|信金|信用組合|労働金庫|農協/;
const WESTERN_ACCOUNT = /^(routing|IBAN|sort code|BSB)\b.*\d\d/i;
const ACCOUNT =
  /支店|本店|営業部|普通|当座|口座|名義|記号|^\(?カ\)|\b(account|acct|a\/c|routing|IBAN|SWIFT|BIC|sort code|BSB|branch)\b/i;

/** In line heights. */
const FAR = 40;
/** Scores this close are a line apart or less. */
const CLOSE = 0.03;

/** Whose details are wanted, and who else is named on the page. */
export interface Owners {
  own?: Candidate;
  others: Candidate[];
}

/** Of the addresses, numbers and so on of one kind, the one in its owner's block. */
export function findContact(
  field: FieldType,
  labelled: Candidate[],
  labels: Labels,
  style: Style,
  { own, others }: Owners,
): Candidate | undefined {
  const { sheet } = labels;
  const needsLabel =
    field.kind === 'phone' && (labelled.length > 0 || /fax|mobile/.test(field.name));
  const unlabelled = needsLabel
    ? []
    : sheet.phrases.flatMap((phrase) => standingFree(phrase, field, labels, style));

  const candidates = [...labelled, ...unlabelled].flatMap((candidate) => {
    const place = placeOf(candidate, own, sheet);
    const isBy = (other: Candidate) =>
      distance(other.source, candidate.source) / sheet.size < Math.min(place.away, 6) ||
      // A supplier's form has its own number at the top, beside its name.
      (field.kind === 'phone' && place.isOver && gapDown(other.source, candidate.source) < 0);
    if (!(place.isInBox && place.away < 8) && others.some(isBy)) return [];
    return { ...candidate, score: candidate.score - place.away / 40 + (place.isInBox ? 0.2 : 0) };
  });
  const chosen = best(candidates);
  if (!chosen) return undefined;
  const whole = field.kind === 'address' ? wholeAddress(chosen, labels) : chosen;

  // Out of its owner's block, or with another as near, it may be someone else's.
  const { away, isOver, isInBox } = placeOf(chosen, own, sheet);
  const hasBox = own && sheet.cellAt(own.source);
  const isAstray =
    away > FAR || (!isInBox && ((hasBox && away > 6) || (isOver && field.kind === 'phone')));
  const isRival = (other: Candidate) =>
    other.score > chosen.score - CLOSE && !isAlike(other, chosen);
  const isRivalled = candidates.some(isRival) && !/代表/.test(chosen.source.text);
  return others.length > 0 && (isAstray || isRivalled) ? doubted(whole) : whole;
}

/** Where a detail stands from its owner's name. `away` is in line heights. */
function placeOf({ source }: Candidate, own: Candidate | undefined, sheet: Sheet) {
  if (!own) return { away: 15, isOver: false, isInBox: false };
  const box = sheet.cellAt(own.source)?.table;
  return {
    away: distance(own.source, source) / sheet.size,
    isOver: source.bottom < own.source.top - own.source.size,
    isInBox: box !== undefined && box === sheet.cellAt(source)?.table,
  };
}

function standingFree(phrase: Phrase, { kind }: FieldType, labels: Labels, style: Style) {
  if (kind === 'phone') {
    const left = labels.sheet.leftOf(phrase);
    if (labels.opening(phrase) || (left && labels.opening(left)) || /FAX/i.test(phrase.text))
      return [];
  }
  const found = candidatesIn(phrase, kind, style);
  if (kind !== 'phone') return found;
  return found.filter(({ phrase: { text } }) =>
    /^[0+(].*\d[ ).-]+\d|^\d{3}[.-]\d{3}[.-]\d{4}$/.test(text),
  );
}

/** Details stand under their owner's name more often than over or beside it. */
function distance(name: Phrase, detail: Phrase) {
  if (name.page !== detail.page) return 40 * name.size;
  const down = Math.max(0, gapDown(name, detail)) * (detail.top < name.top ? 2 : 1);
  return down + 1.5 * Math.max(0, gapAcross(name, detail));
}

function wholeAddress(address: Candidate, labels: Labels): Candidate {
  const first = address.phrase;
  const goesOn = ({ text }: Phrase) =>
    !/[:@]|\d{7}|\d-\d{4}|\b(Tel|VAT|GST)/i.test(text) && !hasLegalForm(text);
  const [ending, most] = isJapanese(first.text) ? [BUILDING, 1] : [TOWN, 3];
  const lines = linesAfter(address.source, labels, most, goesOn);
  const phrase = join([
    first,
    ...lines.slice(0, lines.findLastIndex(({ text }) => ending.test(text)) + 1),
  ]);
  return { ...address, phrase, value: phrase.text };
}

export function linesAfter(
  first: Phrase,
  labels: Labels,
  most: number,
  goesOn: (line: Phrase) => boolean,
) {
  const lines: Phrase[] = [];
  let line = labels.sheet.below(first, 1.1);
  for (; line && lines.length < most && goesOn(line); line = labels.sheet.below(line, 1.1)) {
    lines.push(line);
  }
  return lines;
}

/** The bank, branch, kind, number and holder of the first account, as one text. */
export function findBankAccount(labelled: Candidate[], labels: Labels): Candidate | undefined {
  const { sheet } = labels;
  const bank = sheet.phrases.find(
    ({ text }) => (BANK.test(text) && !/振込|[。、]/.test(text)) || WESTERN_ACCOUNT.test(text),
  );
  const first =
    labelled.find(({ phrase }) => BANK.test(phrase.text) || !isJapanese(phrase.text)) ??
    (bank && { value: '', phrase: bank, source: bank, score: 0.5 });
  if (!first) return undefined;

  const isDetail = ({ text }: Phrase) =>
    (ACCOUNT.test(text) || /^\d{7,8}$/.test(text)) && !/[。、]/.test(text);
  const under = linesAfter(
    first.source,
    labels,
    4,
    (line) => isDetail(line) && !BANK.test(line.text),
  );
  const beside = (line: Phrase) =>
    sheet.rightOf(line).filter((next) => isDetail(next) && gapAcross(line, next) < 12 * line.size);
  const phrase = join([
    first.phrase,
    ...beside(first.source),
    ...under.flatMap((line) => [line, ...beside(line)]),
  ]);
  return /\d{5}|\d{4} \d{4}/.test(phrase.text)
    ? { ...first, phrase, value: phrase.text }
    : undefined;
}
