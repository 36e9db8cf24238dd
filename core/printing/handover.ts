// The PC's side of a job: it hears of it, claims it once, fetches its document and reports.
import { buffer } from 'node:stream/consumers';
import type { Db } from '../../db/connect.ts';
import {
  isJobHeld,
  selectJob,
  selectOfferedJobIds,
  selectUnreportedJobIds,
  updateJob,
  type FinalState,
} from '../../db/jobs.ts';
import { insertOutbox } from '../../db/outbox.ts';
import {
  MAX_INLINE_BYTES,
  MAX_JOB_IDS,
  signTicket,
  type ClaimAnswer,
  type Report,
  type ReportAnswer,
} from '../../protocol/jobs.ts';
import { audit } from '../audit.ts';
import { deviceTopic } from '../devices/devices.ts';
import { asPc, reloadPc, requireStanding, type Pc } from '../devices/pc.ts';
import { signingKeyOf } from '../devices/signing-key.ts';
import type { Hub } from '../hub.ts';
import { refusalsFrom } from '../problem.ts';
import { ORIGINAL } from '../stored-files.ts';
import { tenantTopic } from '../tenants/tenants.ts';
import { endIfOverdue, endJob, isOverdue } from './endings.ts';
import { maskInText } from './fax-number.ts';
import type { Job } from './jobs.ts';

const refuse = refusalsFrom({
  job: [404, 'This PC has no such job.', 'この PC に、そのジョブはありません。'],
  closed: [409, 'The job has ended.', 'このジョブは終わっています。'],
  taken: [409, 'This token does not hold the job.', 'このトークンのジョブではありません。'],
  paused: [423, 'The job is held back by a pause.', '停止中のため、ジョブを渡せません。'],
});

const LATE_REPORT = { en: 'Later the PC reported', ja: 'あとから届いた PC の報告:' };

/** The PC's jobs that it does not know yet. With none, waits for a notice until `wait` aborts. */
export async function pollJobs(hub: Hub, pc: Pc, known: string[], wait: AbortSignal) {
  const { tenant, device } = pc;
  async function look() {
    const [offered] = await Promise.all([
      selectOfferedJobIds(hub.sql, tenant.id, device.id),
      // This throws once the PC is revoked.
      reloadPc(hub.sql, pc),
    ]);
    const news = offered.filter((id) => !known.includes(id));
    return news.length > 0 ? news : undefined;
  }
  const topics = [deviceTopic(device.id), tenantTopic(tenant.id)];
  return (await hub.notices.waitFor(topics, wait, look)) ?? [];
}

/** After a rollback or a restore, the PC may know the outcome of some of these. */
export function listUnreportedJobIds(hub: Hub, { tenant, device }: Pc) {
  return selectUnreportedJobIds(hub.sql, tenant.id, device.id, MAX_JOB_IDS);
}

/** Hands a job to the first token that asks. Only that token can ask again. */
export async function claimJob(hub: Hub, sender: Pc, id: string, token: string) {
  const { job, held } = await asPc(hub, sender, (tx, pc) => claim(tx, pc, id, token));
  // Rejected only after the commit, so that a held job's deadline is still renewed.
  requireStanding(sender, 'write');
  if (!job.open) throw refuse('closed');
  if (held) throw refuse('paused');
  const bytes = job.size <= MAX_INLINE_BYTES ? await hub.storage.read(job, ORIGINAL) : null;
  return {
    ticket: ticketFor(hub, sender, job, token),
    destination: job.destination,
    report_within: sender.tenant.limits.job_report_seconds,
    document: bytes ? (await buffer(bytes)).toString('base64') : undefined,
  } satisfies ClaimAnswer;
}

async function claim(tx: Db, pc: Pc, id: string, token: string) {
  const { tenant } = pc;
  const job = await endIfOverdue(tx, tenant, await ownJob(tx, pc, id));
  if (!job.open) return { job, held: false };
  if (job.claim && job.claim !== token) throw refuse('taken');
  const held = await isJobHeld(tx, job);
  const seconds = tenant.limits.job_report_seconds;
  if (job.claim) return { job: await updateJob(tx, job, { claim: token }, seconds), held };
  return { job: held ? job : await markDelivered(tx, pc, job, token, seconds), held };
}

/** Without `dueInSeconds` the job keeps its deadline. */
async function markDelivered(tx: Db, pc: Pc, job: Job, token: string, dueInSeconds?: number) {
  const [delivered] = await Promise.all([
    updateJob(tx, job, { state: 'delivered', claim: token }, dueInSeconds),
    audit(tx, pc, 'job.delivered', { job_id: job.id }),
    // The workflow sleeps until the old deadline, so only an earlier one is worth a signal.
    (dueInSeconds ?? Infinity) * 1000 < job.dueInMs &&
      insertOutbox(tx, pc.tenant.id, 'wake', [job.id]),
  ]);
  return delivered;
}

function ticketFor(hub: Hub, { tenant }: Pc, job: Job, token: string) {
  const { profile, copies, pages, size, sha256 } = job;
  const claim = { job_id: job.id, tenant: tenant.ref, device_id: job.deviceId, token };
  const order = { printer_ref: job.printerRef, profile, copies, pages, fax_to: job.faxTo };
  return signTicket({ ...claim, ...order, size, sha256 }, signingKeyOf(hub, tenant));
}

export async function openJobDocument(hub: Hub, pc: Pc, id: string) {
  const job = await ownJob(hub.sql, pc, id);
  const handedOver = job.open && job.claim && !isOverdue(job);
  if (handedOver && (await isJobHeld(hub.sql, job))) throw refuse('paused');
  const bytes = handedOver && (await hub.storage.read(job, ORIGINAL));
  if (!bytes) throw refuse('job');
  return { bytes, size: job.size };
}

/** Takes a report in any state of the PC and its tenant. */
export function reportOnJob(hub: Hub, sender: Pc, id: string, { token, state, ...said }: Report) {
  return asPc(hub, sender, async (tx, pc): Promise<ReportAnswer> => {
    let job = await ownJob(tx, pc, id);
    if (job.claim && job.claim !== token) throw refuse('taken');
    // The database was rolled back to before the claim. Offering the job again would print it twice.
    if (job.state === 'queued') job = await markDelivered(tx, pc, job, token);
    const detail = maskInText(said.detail, job.faxTo);
    if (state === 'accepted' || state === 'printing') return renew(tx, pc, job, state, detail);

    // Until the job has been failed for its silence, what really happened is the better answer.
    // A job that a PC printed can be `expired` only after a rollback, and a client would resend it.
    if (job.open || job.state === 'expired')
      await endJob(tx, pc, job, { state, detail, outcomes: [state] });
    else if (!job.outcomes.includes(state)) await noteLateReport(tx, pc, job, state, detail);
    return { open: false };
  });
}

async function renew(tx: Db, pc: Pc, job: Job, state: Job['state'], detail: string) {
  if (!(await endIfOverdue(tx, pc.tenant, job)).open) return { open: false };
  await updateJob(tx, job, { state, detail }, pc.tenant.limits.job_report_seconds);
  if (state !== job.state) await audit(tx, pc, `job.${state}`, { job_id: job.id });
  // A job that takes a while should show in the Temporal UI as waiting for its report.
  if (job.state === 'delivered') await insertOutbox(tx, pc.tenant.id, 'wake', [job.id]);
  const held = state === 'accepted' && (await isJobHeld(tx, job));
  return held ? { open: true, held } : { open: true };
}

async function noteLateReport(tx: Db, pc: Pc, job: Job, state: FinalState, said: string) {
  const note = `${LATE_REPORT[pc.tenant.language]} ${state}${said && ` (${said})`}`;
  const detail = [job.detail, note].filter(Boolean).join(' / ');
  await updateJob(tx, job, { detail, outcomes: [...job.outcomes, state] });
  await audit(tx, pc, 'job.late_report', { job_id: job.id, state: job.state, reported: state });
}

async function ownJob(sql: Db, { tenant, device }: Pc, id: string) {
  const job = await selectJob(sql, tenant.id, id);
  if (job?.deviceId !== device.id) throw refuse('job');
  return job;
}
