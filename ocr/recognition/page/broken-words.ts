import { isLegalForm } from '../values/organizations.ts';
import { gapAcross, gapDown, isJapanese, join, type Phrase } from './phrase.ts';

/** A form prints 年, 月 and 日, and the numbers that are filled in before them are seldom level. */
export function withDateUnits(phrases: Phrase[]): Phrase[] {
  const all = new Set(phrases);
  for (const unit of phrases.filter(({ text }) => /^[年月日]$/.test(text)).slice(0, 60)) {
    const isBefore = (other: Phrase) =>
      other.left < unit.left &&
      gapDown(other, unit) < 0 &&
      gapAcross(other, unit) < 1.5 * other.size;
    const number = phrases.find(
      (other) => isBefore(other) && /^\d{1,4}$/.test(other.text) && all.has(other),
    );
    if (!number) continue;
    all.delete(unit);
    all.delete(number);
    all.add({ ...join([number, unit], ''), top: number.top, bottom: number.bottom });
  }
  return [...all];
}

/** Joins 請 求 書, 2026 年 3 月 and 株式会社 with its name. */
export function joinBrokenWords(row: Phrase[], isSlip: boolean): Phrase[] {
  const joined: Phrase[][] = [];
  for (const phrase of row) {
    const word = joined.at(-1);
    if (word && belongTogether(word.at(-1)!, phrase)) word.push(phrase);
    else if (
      word &&
      ((isSlip && areWideWords(word.at(-1)!, phrase)) || goesOn(word.at(-1)!, phrase))
    )
      word.push(join([word.pop()!, phrase]));
    else joined.push([phrase]);
  }
  return joined.map((word) => join(word, ''));
}

/** A till's double-width letters have double-width spaces. */
const areWideWords = (a: Phrase, b: Phrase) =>
  /[A-Z]{2}$/.test(a.text) && /^[A-Z]{3}/.test(b.text) && gapAcross(a, b) < 1.8 * a.size;

/** Where a typewriter's wide space, here a bar, cannot end a label, name, address or number. */
const UNFINISHED =
  /[a-z],\|[A-Z]|, ?[A-Z]{2}\|\d{5}$|\(\d{3}\)\|\d{3}-|[a-z]\|(Inc|Ltd|LLC|Corp|Co\.)|^[A-Za-z]+\|(DATE|Date|NO\.?|No\.|NUMBER|Number|#):?$/;

const goesOn = (a: Phrase, b: Phrase) =>
  gapAcross(a, b) < 2 * a.size && UNFINISHED.test(`${a.text}|${b.text}`);

function belongTogether(a: Phrase, b: Phrase) {
  const gap = gapAcross(a, b) / Math.max(a.size, b.size);
  if (gapDown(a, b) > 0) return false;
  if (/(\d|元)$/.test(a.text) && /^[年月日](\d|$|\()/.test(b.text)) return gap < 3;
  if (/(^|\d[ .]?)[年月]$|令和$/.test(a.text) && /^\d\d?($|[ .]?[年月日])/.test(b.text))
    return gap < 3;
  if (/\d,$/.test(a.text) && /^\d{3}(?!\d)/.test(b.text)) return gap < 1.5;
  if (/^(円|様|殿|御中)$/.test(b.text) || !isJapanese(a.text + b.text)) return false;
  // A label such as 発注者 is no part of the name after it.
  if (isLegalForm(b.text) && /[先元者名:]$/.test(a.text)) return false;
  if (isLegalForm(a.text) || isLegalForm(b.text)) return gap < 1.5;
  if (!isJapanese(a.text.at(-1)!) || !isJapanese(b.text[0]!)) return false;
  if (/^書(\(|$)/.test(b.text) && a.text.length <= 4) return gap < 4;
  if (/^[合小総]$/.test(a.text) && /^計(\(|金額|$)/.test(b.text)) return gap < 7;
  const isAlone = ({ text }: Phrase) => /^.:?$/.test(text);
  if (isAlone(a) && isAlone(b)) return gap < 7 && a.size < 1.5 * b.size && b.size < 1.5 * a.size;
  return (isAlone(a) || isAlone(b)) && a.text.length + b.text.length <= 5 && gap < 1.2;
}
