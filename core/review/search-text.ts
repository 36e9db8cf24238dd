import { crc32 } from 'node:zlib';

const KATAKANA = /[ァ-ヶ]/g;
const COMPANY_FORMS = /(株式|有限|合同|合資|合名)会社|\([株有同資名]\)/g;

/** Drops what people do not mean to tell apart: width, case, kana kind, spacing, dashes and digit groups. */
export function fold(text: string) {
  return text
    .toWellFormed()
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cc}\p{Cf}]/gu, '')
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\p{Pd}−ー]/gu, '-')
    .replace(/(?<=\d),(?=\d)/g, '');
}

/** 株式会社A, A株式会社 and (株)A are one counterparty. */
export const foldName = (name: string) => fold(name).replace(COMPANY_FORMS, '');

/** A number for each character and each pair in folded texts. No two tenants share theirs. */
export function gramsOf(tenantId: string, texts: string[]) {
  const seed = crc32(tenantId);
  const grams = new Set<number>();
  for (const text of texts) {
    for (let i = 0; i < text.length; i++) {
      const first = text.charCodeAt(i) << 16;
      grams.add(first ^ seed);
      if (i + 1 < text.length) grams.add((first | text.charCodeAt(i + 1)) ^ seed);
    }
  }
  return [...grams];
}

/** The fewest grams that narrow a search: a word's pairs imply its characters. */
export function gramsToFind(tenantId: string, words: string[]) {
  const singles = new Set(
    gramsOf(
      tenantId,
      words
        .filter((word) => word.length > 1)
        .join('')
        .split(''),
    ),
  );
  return gramsOf(tenantId, words).filter((gram) => !singles.has(gram));
}
