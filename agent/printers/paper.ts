import * as z from 'zod';

/** PWG 5101.1 names, which spell out their size. B sizes are the Japanese ones. */
const PWG_NAMES = new Map([
  ['A3', 'iso_a3_297x420mm'],
  ['A4', 'iso_a4_210x297mm'],
  ['A5', 'iso_a5_148x210mm'],
  ['A6', 'iso_a6_105x148mm'],
  ['B4', 'jis_b4_257x364mm'],
  ['B5', 'jis_b5_182x257mm'],
  ['hagaki', 'jpn_hagaki_100x148mm'],
  ['letter', 'na_letter_8.5x11in'],
  ['legal', 'na_legal_8.5x14in'],
]);
export const PAPER_NAMES = [...PWG_NAMES.keys()];

const SIZE = /(?:^|_)([1-9]\d{0,3}(?:\.\d+)?)x([1-9]\d{0,3}(?:\.\d+)?)(mm|in)$/;

/** A paper's name or size, in one spelling however it was typed. */
export const Paper = z
  .string()
  .transform((text) => {
    const folded = text.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace('×', 'x');
    return PAPER_NAMES.find((name) => name.toLowerCase() === folded) ?? folded;
  })
  .refine(
    (paper) => PWG_NAMES.has(paper) || SIZE.test(paper),
    `must be ${PAPER_NAMES.join(', ')}, or a size like 62x29mm or 4x6in`,
  );

/** In millimetres, if the name ends in a size. */
export function sizeInName(name: string): { width: number; height: number } | undefined {
  const [, width, height, unit] = SIZE.exec(name) ?? [];
  const scale = unit === 'in' ? 25.4 : 1;
  return unit ? { width: Number(width) * scale, height: Number(height) * scale } : undefined;
}

/** A `Paper`'s size in millimetres, and the PWG name if it has one. */
export function paperSize(paper: string): { width: number; height: number; pwgName?: string } {
  const pwgName = PWG_NAMES.get(paper);
  return { ...sizeInName(pwgName ?? paper)!, pwgName };
}
