import { z } from 'zod';
import { listPrinters } from '../../core/devices/printers.ts';
import * as destinations from '../../core/printing/destinations.ts';
import type { Sentence } from '../../core/problem.ts';
import { PrinterKind, PrinterStatus } from '../../protocol/printers.ts';
import { languageOf } from '../http/context.ts';
import { route } from '../http/route.ts';
import { actingFor, ByWhom, OK, Ok } from '../http/schemas.ts';

const Printer = z
  .object({
    device_id: z.string(),
    ref: z.string(),
    name: z.string(),
    kind: PrinterKind,
    profiles: z.array(z.string()),
    ...PrinterStatus.shape,
  })
  .meta({ id: 'Printer' });

const Destination = z
  .object({
    name: z.string(),
    kind: PrinterKind,
    device_id: z.string(),
    printer_ref: z.string(),
    profile: z.string(),
    allow_auto: z.boolean(),
    max_pages_per_job: z.int(),
    paused: z.boolean(),
    pause_reason: z.string(),
  })
  .meta({ id: 'Destination' });

export function presentDestination(
  destination: destinations.Destination,
  language: keyof Sentence,
) {
  const reason = destinations.stopReason(destination);
  return {
    name: destination.name,
    kind: destination.kind,
    device_id: destination.deviceId,
    printer_ref: destination.printerRef,
    profile: destination.profile,
    allow_auto: destination.allowAuto,
    max_pages_per_job: destination.maxPagesPerJob,
    paused: reason !== undefined,
    pause_reason: reason?.[language] ?? '',
  };
}

export const destinationRoutes = [
  route({
    method: 'GET',
    path: '/printers',
    operation: 'listPrinters',
    summary: 'List the printers of active PCs',
    scope: 'print',
    answer: z.object({ printers: z.array(Printer) }),
    async handle({ hub, caller }) {
      const rows = await listPrinters(hub, caller);
      const printers = rows.map(({ deviceId, ref, name, kind, profiles, state, reasons }) => {
        const names = profiles.map((profile) => profile.name);
        return { device_id: deviceId, ref, name, kind, profiles: names, state, reasons };
      });
      return { printers };
    },
  }),

  route({
    method: 'GET',
    path: '/destinations',
    operation: 'listDestinations',
    summary: 'List destinations',
    scope: 'print',
    answer: z.object({ destinations: z.array(Destination) }),
    async handle({ hub, caller, ctx }) {
      const rows = await destinations.listDestinations(hub, caller);
      return { destinations: rows.map((row) => presentDestination(row, languageOf(ctx))) };
    },
  }),

  route({
    method: 'PUT',
    path: '/destinations/:name',
    operation: 'setDestination',
    summary: 'Create a destination, or replace its settings',
    scope: 'full',
    body: destinations.DestinationSettings.extend(ByWhom.shape),
    answer: Ok,
    async handle({ hub, caller, params, body: { by, ...settings } }) {
      await destinations.setDestination(hub, actingFor(caller, by), params.name, settings);
      return OK;
    },
  }),

  route({
    method: 'DELETE',
    path: '/destinations/:name',
    operation: 'deleteDestination',
    summary: 'Delete a destination. Its jobs stay',
    scope: 'full',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await destinations.deleteDestination(hub, caller, params.name);
      return OK;
    },
  }),

  route({
    method: 'POST',
    path: '/destinations/:name/pause',
    operation: 'pauseDestination',
    summary: 'Pause a destination',
    scope: 'full',
    body: ByWhom,
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await destinations.pauseDestination(hub, actingFor(caller, body.by), params.name);
      return OK;
    },
  }),

  route({
    method: 'POST',
    path: '/destinations/:name/resume',
    operation: 'resumeDestination',
    summary: "End a destination's manual pause",
    scope: 'full',
    body: ByWhom,
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await destinations.resumeDestination(hub, actingFor(caller, body.by), params.name);
      return OK;
    },
  }),
];
