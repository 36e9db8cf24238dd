import { z } from 'zod';
import * as inboxes from '../../core/items/inboxes.ts';
import type { Sentence } from '../../core/problem.ts';
import { languageOf } from '../http/context.ts';
import { route } from '../http/route.ts';
import { actingFor, ByWhom, Id, OK, Ok } from '../http/schemas.ts';

const Inbox = z
  .object({
    name: z.string(),
    paused: z.boolean(),
    pause_reason: z.string(),
    accept_api: z.boolean(),
    device_ids: z.array(z.string()),
    ocr: inboxes.OcrSettings,
  })
  .meta({ id: 'Inbox' });

export function presentInbox(inbox: inboxes.Inbox, language: keyof Sentence) {
  return {
    name: inbox.name,
    paused: inbox.stop !== null,
    pause_reason: inbox.stop ? inboxes.STOP_REASONS[inbox.stop][language] : '',
    accept_api: inbox.acceptApi,
    device_ids: inbox.deviceIds,
    ocr: {
      mode: inbox.ocrMode,
      lang: inbox.ocrLang,
      deliver: inbox.ocrDeliver,
      capture: inbox.ocrCapture,
    },
  };
}

export const inboxRoutes = [
  route({
    method: 'GET',
    path: '/inboxes',
    operation: 'listInboxes',
    summary: 'List inboxes',
    scope: 'inbox',
    answer: z.object({ inboxes: z.array(Inbox) }),
    async handle({ hub, caller, ctx }) {
      const rows = await inboxes.listInboxes(hub, caller);
      return { inboxes: rows.map((inbox) => presentInbox(inbox, languageOf(ctx))) };
    },
  }),

  route({
    method: 'PUT',
    path: '/inboxes/:name',
    operation: 'setInbox',
    summary: 'Create an inbox, or replace the PCs that may send to it',
    scope: 'full',
    body: ByWhom.extend({ device_ids: z.array(Id).max(100).default([]) }),
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      const changes = { deviceIds: [...new Set(body.device_ids)] };
      await inboxes.setInbox(hub, actingFor(caller, body.by), params.name, changes);
      return OK;
    },
  }),

  route({
    method: 'DELETE',
    path: '/inboxes/:name',
    operation: 'deleteInbox',
    summary: 'Delete an inbox. Its items stay',
    scope: 'full',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await inboxes.deleteInbox(hub, caller, params.name);
      return OK;
    },
  }),

  route({
    method: 'POST',
    path: '/inboxes/:name/pause',
    operation: 'pauseInbox',
    summary: 'Pause an inbox',
    scope: 'full',
    body: ByWhom,
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await inboxes.pauseInbox(hub, actingFor(caller, body.by), params.name);
      return OK;
    },
  }),

  route({
    method: 'POST',
    path: '/inboxes/:name/resume',
    operation: 'resumeInbox',
    summary: 'End a manual pause',
    scope: 'full',
    body: ByWhom,
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await inboxes.resumeInbox(hub, actingFor(caller, body.by), params.name);
      return OK;
    },
  }),
];
