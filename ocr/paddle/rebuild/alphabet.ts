/** In everyday use, and missing from Windows-31J. */
const BEYOND_WINDOWS_31J = '𠮟塡剝頰𠮷〜–—−•€™✓✔☑☐☒▶◉ĀāĪīŪūĒēŌō';

/** The model saw little of these marks of Japanese paperwork, and rates them just too low. */
const UNDERRATED = { '※': 5, '〒': 4, '㈱': 4, '□': 2, '○': 2 };

/** It saw much Chinese, and so overrates old forms such as 樣 and 稅. Names keep these few alive. */
const RARE_KANJI = -2.5;
const IN_NAMES = '髙﨑德齋齊邊邉澤濱廣國櫻眞惠龍嶋';

/** Where Windows-31J's kanji of the second level begin. Vendors' additions follow them. */
const SECOND_LEVEL = 0x989f;

/**
 * The characters of Japanese and English paper, each with what to add to its logit. Simplified
 * Chinese forms are not among them.
 */
export function japaneseAndEnglish(): Map<string, number> {
  const decoder = new TextDecoder('shift_jis');
  const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);
  const pairs = (from: number, to: number) =>
    range(from, to).map((code) => decoder.decode(Uint8Array.of(code >> 8, code & 0xff)));
  const common = [
    ...String.fromCharCode(...range(0x20, 0x100)),
    ...decoder.decode(Uint8Array.from(range(0xa1, 0xe0))),
    ...pairs(0x8100, SECOND_LEVEL),
    ...BEYOND_WINDOWS_31J,
    ...IN_NAMES,
  ];
  return new Map([
    ...pairs(SECOND_LEVEL, 0xfd00).map((character) => [character, RARE_KANJI] as const),
    ...common.map((character) => [character, 0] as const),
    ...Object.entries(UNDERRATED),
  ]);
}
