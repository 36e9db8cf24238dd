import { open } from 'node:fs/promises';
import sharp from 'sharp';
import { serve } from '../../documents/child-serve.ts';
import type { Page } from '../page.ts';
import { writeOverImages } from './over-images.ts';
import { writeOverPdf } from './over-pdf.ts';
import type { SearchableJob } from './searchable-pdfs.ts';

async function* pagesIn(path: string) {
  await using file = await open(path);
  for await (const line of file.readLines({ autoClose: false })) yield JSON.parse(line) as Page;
}

const handlers = {
  write(job: SearchableJob) {
    const write = job.mime === 'application/pdf' ? writeOverPdf : writeOverImages;
    return write(job, pagesIn(job.pages));
  },
};

export type SearchableHandlers = typeof handlers;

// The files that qpdf makes hold the document too.
process.umask(0o077);
sharp.concurrency(1);
sharp.cache(false);
serve(handlers);
