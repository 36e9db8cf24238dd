import { exportSearchablePdf, exportTables } from '../../core/items/exports.ts';
import { sendAttachment } from '../http/download.ts';
import { route } from '../http/route.ts';

export const ocrExportRoutes = [
  route({
    method: 'GET',
    path: '/items/:id/ocr/tables.csv',
    operation: 'downloadTables',
    summary: "Download an item's tables as CSV",
    scope: 'inbox',
    download: ['text/csv'],
    async handle({ hub, caller, params, ctx }) {
      const { filename, csv } = await exportTables(hub, caller, params.id);
      sendAttachment(ctx, filename, 'text/csv; charset=utf-8', csv);
    },
  }),

  route({
    method: 'GET',
    path: '/items/:id/ocr/searchable.pdf',
    operation: 'downloadSearchablePdf',
    summary: 'Download an item as a PDF whose text can be searched and copied',
    scope: 'inbox',
    download: ['application/pdf'],
    async handle({ hub, caller, params, ctx }) {
      const pdf = await exportSearchablePdf(hub, caller, params.id, ctx.state.ended);
      sendAttachment(ctx, pdf.filename, 'application/pdf', pdf.bytes);
      ctx.length = pdf.size;
    },
  }),
];
