import type { Character, Fragment } from './fragment.ts';

/** Each pattern matches one UTF-16 unit, which is all that changes. NUL removes it. */
const CORRECTIONS: [RegExp, (found: string) => string][] = [
  // Print does not show reliably whether these are full-width, and search needs one spelling.
  [/[０-９Ａ-Ｚａ-ｚ]/g, (found) => found.normalize('NFKC')],
  [/[\\￥](?=\s?\d|$)/g, () => '¥'],
  [/(?<=[ァ-ヶ])[一—―−](?=[ァ-ヶ])/g, () => 'ー'],
  [/(?<=[ァ-ヶー])卜|卜(?=[ァ-ヶー])/g, () => 'ト'],
  [/(?<=\d,) (?=0\d\d(?!\d))/g, () => '\0'],
  // What is left of a cell's border, beside a number.
  [/^[[|](?=[¥\d,.]+$)|(?<=^[¥\d,.]+)[[\]|]$/g, () => '\0'],
  [/(?<=\d)[ー一](?=\d)/g, () => '-'],
  // An O among digits, in a word that has no other letter.
  [/(?<![A-Za-z][\dO]*)(?:(?<=\d[\dO,.]*)O|O(?=[O,.]*\d))(?![\dO]*[A-NP-Za-z])/g, () => '0'],
  [/(?<![NP])O(?=\.\d\d(?!\d))/g, () => '0'],
  [/^[Tテデ干](?=\s?\d{3}-\d{4}(?![\d-]))/g, () => '〒'],
  // Yen have no thousandths, so this point is a comma that lost its tail.
  [/(?<=¥\s?\d{1,3}(?:[,.]\d{3})*)\.(?=\d{3}(?!\d))/g, () => ','],
  [/(?<=\d)\.(?=\d{3}(?:,\d{3}(?!\d)|円))/g, () => ','],
  [/(?<=\d,)\.(?=\d{3})|(?<=\d)\.(?=,\d{3})/g, () => '\0'],
];

/** Puts right the look-alikes that engines confuse, where their neighbours leave no doubt. */
export function correct(characters: Character[]): Character[] {
  const text = CORRECTIONS.reduce(
    (corrected, [pattern, replace]) => corrected.replace(pattern, replace),
    characters.map((character) => character.text).join(''),
  );
  let at = 0;
  return characters
    .map((character) => ({ ...character, text: text.slice(at, (at += character.text.length)) }))
    .filter((character) => character.text !== '\0');
}

const GROUPED = /^¥?\d{1,3}(,\d{3})+$/;
const POINTED = /^¥?[1-9]\d{0,2}(\.\d{3})+$/;

/** 1.320 is 1,320 in a column whose other numbers have commas and no decimals. */
export function correctColumns(fragments: Fragment[]): Fragment[] {
  return fragments.map((fragment) => {
    if (!POINTED.test(fragment.text)) return fragment;
    const [left, , width] = fragment.box;
    const column = fragments
      .filter(({ box }) => box[0] < left + width && left < box[0] + box[2] && box[2] < 3 * width)
      .map(({ text }) => text);
    const count = (pattern: RegExp) => column.filter((text) => pattern.test(text)).length;
    if (count(GROUPED) <= count(POINTED) || count(/\d\.\d/) > count(POINTED)) return fragment;

    const characters = fragment.characters.map((at) =>
      at.text === '.' ? { ...at, text: ',' } : at,
    );
    return { ...fragment, text: fragment.text.replaceAll('.', ','), characters };
  });
}
