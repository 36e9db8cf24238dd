import { z } from 'zod';
import { OcrSettings, resumeInbox, setInbox } from '../../../core/items/inboxes.ts';
import { Id, OK, Ok } from '../../http/schemas.ts';
import { panelRoute } from '../route.ts';

export const inboxRoutes = [
  panelRoute({
    method: 'PUT',
    path: '/inboxes/:name/settings',
    summary: 'Create or change an inbox, with the settings that the API cannot change',
    role: 'admin',
    body: z.object({ device_ids: z.array(Id).max(100), accept_api: z.boolean(), ocr: OcrSettings }),
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await setInbox(hub, caller, params.name, {
        deviceIds: body.device_ids,
        acceptApi: body.accept_api,
        ocrMode: body.ocr.mode,
        ocrLang: body.ocr.lang,
        ocrDeliver: body.ocr.deliver,
        ocrCapture: body.ocr.capture,
      });
      return OK;
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/inboxes/:name/lift',
    summary: "End an inbox's pause or automatic stop",
    role: 'admin',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await resumeInbox(hub, caller, params.name, { lift: true });
      return OK;
    },
  }),
];
