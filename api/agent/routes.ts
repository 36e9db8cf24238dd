// The PC protocol, as docs/pc-protocol.md describes it.
import type { Router } from '@koa/router';
import { recordCall } from '../../core/calls/calls.ts';
import { intakeStatus, takeFromPc } from '../../core/devices/intake.ts';
import { pairingResult, startPairing } from '../../core/devices/pairing.ts';
import { reportPrinters } from '../../core/devices/printers.ts';
import { parseInput } from '../../core/input.ts';
import {
  claimJob,
  listUnreportedJobIds,
  openJobDocument,
  pollJobs,
  reportOnJob,
} from '../../core/printing/handover.ts';
import { Call, ItemQuery } from '../../protocol/intake.ts';
import { Claim, Poll, Report } from '../../protocol/jobs.ts';
import { Applicant, PairingQuery } from '../../protocol/pairing.ts';
import { PrinterList } from '../../protocol/printers.ts';
import { BASE_PATH } from '../../protocol/requests.ts';
import { waitingUpTo, type Context, type State } from '../http/context.ts';
import { takeUploadPlace } from '../http/overload.ts';
import { OK } from '../http/schemas.ts';
import { readMessage } from './body.ts';
import { signed } from './envelope.ts';

async function askForCode(ctx: Context) {
  const { hub, tenant, address } = ctx.state;
  ctx.body = await startPairing(hub, tenant, await readMessage(ctx, Applicant), address);
  ctx.status = 201;
}

async function askForResult(ctx: Context) {
  const { token } = await readMessage(ctx, PairingQuery);
  ctx.body = await pairingResult(ctx.state.hub, ctx.state.tenant, token);
}

// A read-only tenant takes no files, and the PC should hear that before it sends one.
const status = signed('write', ({ hub, pc }) => intakeStatus(hub, pc));

const printers = signed('write', async ({ hub, pc, read }) => {
  await reportPrinters(hub, pc, (await read(PrinterList)).printers);
  return OK;
});

const poll = signed('write', async ({ hub, pc, read, ctx }) => {
  const { wait, known, list_unreported } = await read(Poll);
  return {
    jobs: await pollJobs(hub, pc, known, waitingUpTo(ctx, wait)),
    unreported: list_unreported ? await listUnreportedJobIds(hub, pc) : undefined,
  };
});

// `claimJob` checks for write access itself, after it has renewed the deadline of a held job.
const claim = signed('nothing', async ({ hub, pc, id, read }) => {
  return claimJob(hub, pc, id, (await read(Claim)).token);
});

const document = signed('read', async ({ hub, pc, id, ctx }) => {
  const { bytes, size } = await openJobDocument(hub, pc, id);
  ctx.type = 'application/pdf';
  ctx.length = size;
  return bytes;
});

const report = signed('nothing', async ({ hub, pc, id, read }) => {
  return reportOnJob(hub, pc, id, await read(Report));
});

const items = signed('write', async ({ hub, pc, save, ctx }) => {
  using _place = takeUploadPlace(ctx);
  const query = parseInput(ItemQuery, ctx.query, 'query');
  const { item, duplicate, allowance } = await takeFromPc(hub, pc, query, save);
  ctx.status = duplicate ? 200 : 201;
  return { item_id: item.id, duplicate, allowance };
});

const calls = signed('write', async ({ hub, pc, read, ctx }) => {
  const { id, replayed } = await recordCall(hub, pc, await read(Call));
  ctx.status = replayed ? 200 : 201;
  return { call_id: id };
});

export function addAgentRoutes(router: Router<State>) {
  router.post(`${BASE_PATH}/pairings`, askForCode);
  router.post(`${BASE_PATH}/pairings/result`, askForResult);
  router.get(`${BASE_PATH}/status`, status);
  router.put(`${BASE_PATH}/printers`, printers);
  router.post(`${BASE_PATH}/poll`, poll);
  router.post(`${BASE_PATH}/jobs/:id/claim`, claim);
  router.get(`${BASE_PATH}/jobs/:id/document`, document);
  router.post(`${BASE_PATH}/jobs/:id/report`, report);
  router.post(`${BASE_PATH}/items`, items);
  router.post(`${BASE_PATH}/calls`, calls);
}
