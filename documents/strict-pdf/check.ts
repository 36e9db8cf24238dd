import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { REFUSALS, type Cause } from '../refusals.ts';
import type { Verdict } from '../verdict.ts';
import { endsInUpdate, showsDamage } from './damage.ts';
import { findForbidden } from './forbidden.ts';
import { contentStreams, findInlineFilter, isPlainlyClean } from './inline-images.ts';
import { countLeaves } from './page-tree.ts';
import { checkSyntax, readObjects, searchStreams } from './qpdf.ts';
import { openInReader } from './reader.ts';

/** Up to here, dumping every stream with the objects costs less than running qpdf once more. */
const SMALL_BYTES = 1024 * 1024;

/** The strict PDF rules: qpdf and pdf.js must both pass the file and agree on its pages. */
export async function checkStrictly(path: string): Promise<Verdict> {
  const bytes = await readFile(path);
  const [syntax, reader] = await Promise.all([
    checkWithQpdf(resolve(path), bytes.length),
    openInReader(bytes),
  ]);

  if (typeof syntax === 'string') return REFUSALS[syntax];
  if (endsInUpdate(bytes)) return REFUSALS.damaged;
  if (typeof reader === 'string') return REFUSALS[reader];
  if (syntax !== reader) return REFUSALS.pageCount;
  return { accepted: true, mime: 'application/pdf', pages: reader };
}

/** The page count, or the cause for refusal. */
async function checkWithQpdf(path: string, size: number): Promise<number | Cause> {
  const [{ pdf, forbidden, messages }, syntax] = await Promise.all([
    checkObjects(path, size),
    checkSyntax(path),
  ]);
  const warnings = [...syntax.messages, ...messages];
  if (!pdf) return warnings.some(isAboutEncryption) ? 'encrypted' : 'damaged';
  if (forbidden) return forbidden;

  const pages = countLeaves(pdf);
  if (pages === 0) return 'noPages';
  if (syntax.failed || showsDamage(warnings, pdf)) return 'damaged';
  return pages ?? 'pageCount';
}

async function checkObjects(path: string, size: number) {
  const { pdf, messages } = await readObjects(path, size <= SMALL_BYTES);
  if (!pdf) return { messages };
  const forbidden = findForbidden(pdf);
  if (forbidden) return { pdf, forbidden, messages };

  const inDoubt = contentStreams(pdf).filter((stream) => !isPlainlyClean(pdf, stream));
  if (inDoubt.length === 0) return { pdf, messages };
  const inline = await searchStreams(path, inDoubt, findInlineFilter);
  return {
    pdf,
    forbidden: inline.failed ? ('damaged' as const) : inline.found,
    messages: [...messages, ...inline.messages],
  };
}

function isAboutEncryption(message: string): boolean {
  return /invalid password|encryption/.test(message);
}
