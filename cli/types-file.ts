import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { DocumentType } from '../ocr/recognition/document-type.ts';

/** The document type, or the array of them, in a JSON file. */
export async function readTypes(file: string): Promise<DocumentType[]> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)));
  } catch (cause) {
    throw new Error(`Cannot read ${file} as JSON in UTF-8: ${(cause as Error).message}`, { cause });
  }
  const { data, error } = (Array.isArray(json) ? z.array(DocumentType) : DocumentType).safeParse(
    json,
  );
  if (error) throw new Error(`${file} is not a document type:\n${z.prettifyError(error)}`);
  return [data].flat();
}
