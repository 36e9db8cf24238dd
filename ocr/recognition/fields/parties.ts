import { gapAcross, isJapanese, join, slice, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import { findValues, HONORIFIC, type Style } from '../values/in-text.ts';
import { hasLegalForm, isDepartment, namesTrade } from '../values/organizations.ts';
import { best, candidatesIn, doubted, isAlike, type Candidate } from './candidate.ts';
import type { Labels } from './labels.ts';

const NOT_A_NAME =
  /[。!?]|ます|ませ|ください|です|ありがとう|下記|上記|名義|銀行.*支店|(普通|当座).*\d|^但|印紙|^[(※*]|@|www\.|\.com\b|\b(thank|welcome|formerly|licensee|please|invoice|receipt|copy|bill to|payable to)\b|\d{4}|\d[:/]\d|: ?\d/i;
const CONTACT =
  /\b(TEL|FAX|Phone)|電話|〒|登録番号|T\d{13}|\b(GST|VAT|Reg|Co(mpany)?\.? ?No)\b|^\(?[A-Z]{0,3}\d{5,}-[A-Z]\)?$|@/i;
const TAX_NUMBER = /登録番号|T\d{13}|\b(VAT|GST|ABN|EIN|Tax ID|Registered)\b/;
const FOR_A_READER = /^(attn|attention|FAO|c\/o|accounts payable)\b/i;
const UNFINISHED = /(&|\bAND|\([^)\d]*)$/i;
const ENDING = /^(&|\(\D*\) ?\w|[^(\d]*\)|(CO\.? ?\(\D|SDN|BHD|LTD|INC\b|ENTERPRISE|TRADING))/i;
const ADDRESSED = /宛て?$|(?<![銀発飛旅実施進履執代運])行き?$/;

/** What is already known not to be the issuer's name. */
export interface Others {
  /** The line table and the heading. */
  taken: Set<Phrase>;
  /** The recipient, and values with labels of their own, such as where to ship. */
  claimed: Candidate[];
  recipient?: Candidate;
  /** Whether the page is a till's, which has habits of its own. */
  isTill: boolean;
}

const afterLabel = (line: Phrase) =>
  slice(line, /^[^(\d]{2,8}:|^(owned|operated|managed) by:?/i.exec(line.text)?.[0].length ?? 0);

const nameIn = (source: Phrase, style: Style, part = afterLabel(source)) =>
  candidatesIn(source, 'organization', style, part)[0];

/** The name before 御中, 様 or 殿. Where that is a department or a person, their organisation. */
export function findRecipient(
  labels: Labels,
  style: Style,
  taken: Set<Phrase>,
): Candidate | undefined {
  const { sheet } = labels;
  const candidates = sheet.phrases.flatMap((phrase) => {
    const honorific = HONORIFIC.exec(phrase.text) ?? ADDRESSED.exec(phrase.text);
    if (!honorific || taken.has(phrase) || /[。、]|ます/.test(phrase.text)) return [];
    const line = honorific.index > 0 ? phrase : (sheet.leftOf(phrase) ?? sheet.above(phrase));
    if (
      !line ||
      (/^[宛行]/.test(honorific[0]) && !hasLegalForm(line.text) && !isDepartment(line.text)) ||
      line.text.includes('〒')
    )
      return [];

    const isPerson = !/御|宛|行/.test(honorific[0]);
    const label = labels.opening(line);
    if (label?.meaning && label.meaning.party !== 'recipient' && line.text[label.end] === ':')
      return [];
    const isPart = isDepartment(line.text) || (isPerson && !hasLegalForm(line.text));
    const owner = isPart ? organizationOver(line, sheet) : undefined;
    if (!owner && isDepartment(line.text)) return [];
    const name = owner
      ? nameIn(owner, style)
      : nameIn(
          line,
          style,
          afterLabel(slice(line, 0, line === phrase ? honorific.index : undefined)),
        );
    // A supplier's form prints 様 after the box for its customer's name.
    const left = sheet.leftOf(line);
    const boxLabel =
      left && gapAcross(left, line) < 12 * line.size ? labels.opening(left) : undefined;
    if (
      boxLabel &&
      boxLabel.end >= left!.text.length - 2 &&
      (boxLabel.meaning && boxLabel.meaning.kind !== 'phone'
        ? boxLabel.meaning.party !== 'recipient'
        : !owner)
    )
      return [];
    const depth = sheet.isOnStub(phrase) ? 3 : sheet.rowIndex(phrase) / sheet.rows.length;
    const score = (isPerson ? 0.9 : 1.1) - 0.3 * depth;
    return name ? { ...name, score } : [];
  });
  const chosen = best(candidates);
  const isRival = (other: Candidate) =>
    hasLegalForm(other.phrase.text) &&
    other.score > chosen!.score - 0.3 &&
    !isSameName(other, chosen!);
  return chosen && candidates.some(isRival) ? doubted(chosen) : chosen;
}

function organizationOver(line: Phrase, sheet: Sheet) {
  const isOrganization = (phrase?: Phrase) =>
    phrase && (hasLegalForm(phrase.text) || namesTrade(phrase.text)) && !isDepartment(phrase.text);
  const [left, first] = [sheet.leftOf(line), sheet.above(line)];
  const near = left && gapAcross(left, line) < 4 * line.size ? left : undefined;
  const found = [near, first, first && sheet.above(first), near && sheet.above(near)].find(
    isOrganization,
  );
  return (
    found ?? (isDepartment(line.text) && first && !NOT_A_NAME.test(first.text) ? first : undefined)
  );
}

/** The name that heads the block of addresses and numbers, or the top of a till receipt. */
export function findIssuer(labels: Labels, style: Style, others: Others): Candidate | undefined {
  const { sheet } = labels;
  const claimedLines = new Set(others.claimed.map(({ source }) => source));
  const candidates = sheet.phrases.flatMap((phrase) => {
    if (others.taken.has(phrase) || claimedLines.has(phrase) || HONORIFIC.test(phrase.text))
      return [];
    const name = nameIn(phrase, style);
    if (!name || name.value === others.recipient?.value || !mayBeName(name, labels, style))
      return [];
    const score =
      merit(name, sheet, style, others.isTill) - (isUnder(phrase, claimedLines, sheet) ? 0.4 : 0);
    return { ...name, score };
  });

  const chosen = best(candidates);
  if (!chosen || chosen.score < 0.4) return undefined;
  const name = withWrappedLines(chosen, sheet, style);
  const rival = best(candidates.filter((other) => !isSameName(other, name)));
  const isClose = rival && chosen.score - rival.score < 0.08;
  const hasDigitInWord = sheet.isScanned && /\b[01][A-Z]{3}|[A-Z][01][A-Z]/i.test(name.phrase.text);
  if (isClose || hasDigitInWord || chosen.score < 0.44) return doubted(name);
  const isRepeated = sheet.text.split(name.phrase.text).length > 2;
  return isRepeated ? { ...name, confidence: Math.sqrt(name.phrase.confidence) } : name;
}

/** A Western letter names its recipient over an address, with no label or honorific. */
export function findAddressee(
  sheet: Sheet,
  style: Style,
  issuer: Candidate,
): Candidate | undefined {
  const hasAddress = (phrase: Phrase) =>
    linesUnder(phrase, sheet, 2).some(({ text }) => findValues('address', text, style).length > 0);
  const names = sheet.phrases
    .filter((phrase) => hasLegalForm(phrase.text) && hasAddress(phrase))
    .flatMap((phrase) => nameIn(phrase, style) ?? []);
  const others = names.filter((name) => !isSameName(name, issuer));
  return others.length === 1 ? others[0] : undefined;
}

const isSameName = (a: Candidate, b: Candidate) => a.source === b.source || isAlike(a, b);

function mayBeName({ phrase, source }: Candidate, labels: Labels, style: Style) {
  const { text } = phrase;
  if (NOT_A_NAME.test(hasLegalForm(text) ? text.replace(/^\(/, '') : text) || text.length > 60)
    return false;
  if (hasLegalForm(text)) return !/ます|ください|名義|payable/i.test(source.text);
  const label = labels.opening(source);
  if (label && (isJapanese(text) || label.end > text.length / 2)) return false;
  return (
    !source.text.includes(':') &&
    !isContact(source, style) &&
    !isDepartment(text) &&
    !source.text.endsWith(',') &&
    !/\d[,.]?\d\d/.test(text)
  );
}

function isContact({ text }: Phrase, style: Style) {
  return CONTACT.test(text) || findValues('address', text, style).length > 0;
}

function merit({ phrase, source }: Candidate, sheet: Sheet, style: Style, isTill: boolean) {
  const { text } = phrase;
  const under = linesUnder(source, sheet, 4);
  const firstContact = under.findIndex((line) => isContact(line, style));
  const over = sheet.above(source);
  const beside = sheet.rightOf(source)[0];
  const prominence = Math.min(1, Math.max(-0.5, source.size / sheet.size - 1));
  const row = sheet.rowIndex(source);

  let score = hasLegalForm(text) ? 0.6 : namesTrade(text) ? 0.25 : 0.1;
  if (firstContact >= 0) score += 0.35 - (isTill && hasLegalForm(text) ? 0 : 0.05 * firstContact);
  else if ([over, beside].some((line) => line && isContact(line, style))) score += 0.25;
  if (source.confidence < 0.8 || (!isJapanese(text) && !/[A-Z]/.test(text))) score -= 0.3;
  if (text.length <= 3 && !isJapanese(text)) score -= 0.3;
  // A recipient's block has an address too, but seldom a tax number.
  if (under.some((line) => TAX_NUMBER.test(line.text))) score += 0.12;
  if (!isTill && [over, under[0]].some((line) => line && FOR_A_READER.test(line.text)))
    score -= 0.3;
  if (!isTill) return score + 0.25 * prominence + (row < 2 && !style.isJapanese ? 0.15 : 0);

  // A Japanese till prints the shop's name large, then the branch. Others print the company small.
  score += 0.3 - 0.03 * Math.min(row, 12);
  // Past the shop's address come the customer and the goods.
  const isAddress = (line: Phrase) => findValues('address', line.text, style).length > 0;
  if (
    sheet.rows
      .slice(Math.max(0, row - 10), row)
      .flat()
      .some(isAddress)
  )
    score -= 0.35;
  if (!style.isJapanese) return score + (firstContact === 0 && !hasLegalForm(text) ? 0.05 : 0);
  const isBranch = /(店|号機|精算機)$/.test(text) && over && over.size > source.size;
  return score + 0.6 * prominence + (row === 0 ? 0.2 : 0) - (isBranch ? 0.4 : 0);
}

function linesUnder(phrase: Phrase, sheet: Sheet, count: number) {
  const lines: Phrase[] = [];
  for (
    let line = sheet.below(phrase, 2);
    line && lines.length < count;
    line = sheet.below(line, 2)
  ) {
    lines.push(line);
  }
  return lines;
}

function isUnder(phrase: Phrase, lines: Set<Phrase>, sheet: Sheet) {
  const over = sheet.above(phrase, 0.8);
  return over !== undefined && lines.has(over) && !sheet.isSlip;
}

/** A long name on a narrow roll runs over two lines. */
function withWrappedLines(name: Candidate, sheet: Sheet, style: Style): Candidate {
  const { text } = name.phrase;
  if (isJapanese(text)) return name;
  const [over, under] = [sheet.above(name.source, 0.8), sheet.below(name.source, 0.8)];
  const continues = (line: Phrase, next: Phrase) =>
    /\p{L}{3}/u.test(line.text) && (UNFINISHED.test(line.text) || ENDING.test(next.text));

  const lines = [name.source];
  if (over && continues(over, name.source)) {
    const top = sheet.above(over, 0.8);
    lines.unshift(...(top && continues(top, over) ? [top, over] : [over]));
  }
  if (under && !hasLegalForm(text) && continues(name.source, under)) lines.push(under);
  const whole = lines.length > 1 && nameIn(name.source, style, join(lines));
  return whole ? { ...whole, score: name.score } : name;
}
