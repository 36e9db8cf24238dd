const TESSERACT_CODES = new Map([
  ['ja', 'jpn'],
  ['en', 'eng'],
]);

/** `lang` is one or more languages joined by +: ja, en, or Tesseract's own codes. */
export function tesseractLanguages(lang: string): string[] {
  return lang.split('+').map((code) => TESSERACT_CODES.get(code) ?? code);
}

export function paddleReads(lang: string): boolean {
  return tesseractLanguages(lang).every((code) => code === 'jpn' || code === 'eng');
}
