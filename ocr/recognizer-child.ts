import { serve } from '../documents/child-serve.ts';
import type { Page } from './page.ts';
import type { DocumentType } from './recognition/document-type.ts';
import { recognize, recognizeAs } from './recognition/recognize.ts';

const handlers = {
  recognize: ({ pages, types }: { pages: Page[]; types: DocumentType[] }) =>
    recognize(pages, types),
  recognizeAs: ({ pages, type }: { pages: Page[]; type?: DocumentType }) =>
    recognizeAs(pages, type),
};

export type RecognizerHandlers = typeof handlers;

serve(handlers);
