/** Radicals, ligatures and vertical forms, which NFKC takes to the character that they look like. */
const PRESENTATION_FORM = /[\u2e80-\u2fdf\ufb00-\ufb06\ufe10-\ufe19\ufe30-\ufe48]/u;

/** Radicals that fonts share with a Japanese kanji, and that Unicode gives no decomposition. */
const RADICALS = new Map(
  (
    '⺠民 ⻁虎 ⻂衤 ⻄西 ⻑長 ⻘青 ⻝食 ⻣骨 ⻤鬼 ⻨麦 ⻩黄 ⻫斉 ⻭歯 ⻯竜 ⻲亀 ⺟母 ⼾戸 ⿊黒 ' +
    '︑、 ︒。 ︵（ ︶） ︙… ︰‥ ︱―'
  )
    .split(' ')
    .map((pair) => [pair[0], pair[1]]),
);

/** The character that a reader sees, where a text layer holds a look-alike. */
export function ordinaryForm(text: string, before = '', after = ''): string {
  // Japanese fonts draw ¥ for a backslash. One that follows a letter is more likely in a path.
  if (text === '\\' && /[\d\s０-９]/.test(after) && !/[a-z:]/i.test(before)) return '¥';
  if (/\s/.test(text)) return ' ';
  if (/[\p{Cc}\p{Cs}\u200b\ufeff]/u.test(text)) return '';
  return RADICALS.get(text) ?? (PRESENTATION_FORM.test(text) ? text.normalize('NFKC') : text);
}
