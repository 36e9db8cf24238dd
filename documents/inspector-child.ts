import sharp from 'sharp';
import { serve } from './child-serve.ts';
import { MAX_PAGES } from './limits.ts';
import { openDocument, type Document } from './pages/open.ts';
import { rewriteImage } from './rewrite-image.ts';
import type { Mime } from './verdict.ts';

interface Source {
  path: string;
  mime: Mime;
}

// pdf.js takes longer to load than most files take to check, and images do not need it.
const loadPdfCheck = () => import('./strict-pdf/check.ts');

const handlers = {
  async load() {
    await Promise.all([loadPdfCheck(), import('./pages/pdf.ts')]);
  },

  async loadRenderer() {
    await import('./pages/pdf.ts');
  },

  async checkPdf(path: string) {
    const { checkStrictly } = await loadPdfCheck();
    return checkStrictly(path);
  },

  rewriteImage({ from, to, mime }: { from: string; to: string; mime: 'image/jpeg' | 'image/png' }) {
    return rewriteImage(from, to, mime);
  },

  countPages(source: Source) {
    return withDocument(source, async (document) => {
      const { pageCount } = document;
      // Only decoding shows that a picture is cut short, and it has no other page to offer.
      if (pageCount === 1 && source.mime !== 'application/pdf') {
        await document.render(1, { longestSide: 64 });
      }
      return pageCount >= 1 && pageCount <= MAX_PAGES ? pageCount : null;
    });
  },

  preview({ page, longestSide, ...source }: Source & { page: number; longestSide: number }) {
    return withDocument(source, async (document) => {
      const { data, ...raw } = await document.render(page, { color: 'rgb', dpi: 300, longestSide });
      return sharp(data, { raw }).jpeg({ quality: 80, optimiseCoding: false }).toBuffer();
    });
  },
};

export type InspectorHandlers = typeof handlers;

async function withDocument<T>({ path, mime }: Source, use: (document: Document) => Promise<T>) {
  const document = await openDocument(path, mime);
  try {
    return await use(document);
  } finally {
    document.close();
  }
}

// sharp picks a decoder by content, and would otherwise also try SVG, HEIF and more.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: ['VipsForeignLoadJpeg', 'VipsForeignLoadPng', 'VipsForeignLoadTiff'] });
sharp.cache(false);

serve(handlers);
