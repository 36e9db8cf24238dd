const MINUS = '[-△▲]';
const CURRENCY = String.raw`(?:金|[¥\\$€£@]|US\$|S\$|RM|JPY|USD|EUR|GBP|MYR|SGD)`;
const DIGITS = String.raw`\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+`;
const AMOUNT = new RegExp(
  `^(${MINUS})?${CURRENCY}{0,2}(${MINUS})?(${DIGITS})(?:円也?|也|${CURRENCY})?(?:\\.?[-ー]+)?$`,
  'i',
);

const KANJI_DIGITS = ['〇零', '一壱', '二弐', '三参', '四', '五伍', '六', '七', '八', '九'];
const SMALL_UNITS: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 千: 1000, 阡: 1000 };
const LARGE_UNITS: Record<string, number> = { 万: 1e4, 萬: 1e4, 億: 1e8 };
const IN_KANJI = /^金?([\d,〇零一壱二弐三参四五伍六七八九十拾百千阡万萬億]+)(?:円也?|圓也?)?$/;

/** Past this, a number is no longer exact to the cent. */
const LARGEST = 1e13;

/** An amount such as ¥1,000-, 金1,000円也, 金壱万円, △500 or (5.00), in half-width characters. */
export function parseAmount(text: string): number | undefined {
  if (/\d\s+\d/.test(text)) return undefined;
  const compact = text.replace(/\s/g, '');
  const bracketed = /^\((.+)\)$/.exec(compact)?.[1];
  const match = AMOUNT.exec(bracketed ?? compact);
  const size = match ? Number(match[3]!.replaceAll(',', '')) : parseKanji(compact);
  if (size === undefined || size >= LARGEST) return undefined;
  const isNegative = Boolean(bracketed ?? match?.[1] ?? match?.[2]);
  return isNegative && size > 0 ? -size : size;
}

function parseKanji(text: string) {
  const numeral = IN_KANJI.exec(text)?.[1];
  if (!numeral || !/[^\d,]/.test(numeral)) return undefined;
  let [total, group, digits] = [0, 0, 0];
  for (const character of numeral.replaceAll(',', '')) {
    const [small, large] = [SMALL_UNITS[character], LARGE_UNITS[character]];
    if (small) [group, digits] = [group + (digits || 1) * small, 0];
    else if (large) [total, group, digits] = [total + (group + digits || 1) * large, 0, 0];
    else digits = digits * 10 + digitOf(character);
  }
  return total + group + digits;
}

function digitOf(character: string) {
  const kanji = KANJI_DIGITS.findIndex((forms) => forms.includes(character));
  return kanji >= 0 ? kanji : Number(character);
}

/** Adds amounts without the dust of binary fractions. */
export function addUp(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + Math.round(amount * 1000), 0) / 1000;
}
