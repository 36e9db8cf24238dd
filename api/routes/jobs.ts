import { z } from 'zod';
import { line, Name } from '../../core/input.ts';
import { describeJob } from '../../core/printing/endings.ts';
import * as jobs from '../../core/printing/jobs.ts';
import { JobFields, Origin } from '../../core/printing/order.ts';
import { submitJob } from '../../core/printing/submit.ts';
import { Problem } from '../../core/problem.ts';
import type { Scratch } from '../../core/scratch.ts';
import { JobFacts, JobState } from '../../core/shapes.ts';
import { unixSeconds } from '../../core/time.ts';
import { MAX_JOB_BYTES } from '../../protocol/jobs.ts';
import type { Context } from '../http/context.ts';
import { readForm } from '../http/multipart.ts';
import { takeUploadPlace } from '../http/overload.ts';
import { route } from '../http/route.ts';
import * as common from '../http/schemas.ts';

const LIMITS = { files: 1, fileBytes: MAX_JOB_BYTES, bodyBytes: MAX_JOB_BYTES + 1024 * 1024 };

const JobForm = z
  .object({ file: z.file().describe('A PDF of up to 50 MiB'), ...JobFields.shape })
  .meta({ id: 'JobForm' });

export const Job = z
  .object({
    id: z.string(),
    ...JobFacts.shape,
    origin: Origin,
    batch_id: z.string(),
    created_at: common.UnixTime,
    updated_at: common.UnixTime,
  })
  .meta({ id: 'Job' });

export function presentJob(job: jobs.Job) {
  return {
    id: job.id,
    ...describeJob(job),
    origin: job.origin,
    batch_id: job.batchId,
    created_at: unixSeconds(job.createdAt),
    updated_at: unixSeconds(job.updatedAt),
  };
}

/** The reference gives a job's 413 no code, and calls whatever is wrong with its file `pdf`. */
async function readJobForm(ctx: Context, scratch: Scratch) {
  if (!ctx.is('multipart/form-data')) {
    throw new Problem(413, {
      en: 'Send the job as multipart/form-data.',
      ja: 'ジョブは multipart/form-data で送ってください。',
    });
  }
  try {
    return await readForm(ctx, scratch, LIMITS);
  } catch (error) {
    if (!(error instanceof Problem) || error.status >= 500) throw error;
    const code = error.status === 422 ? 'pdf' : undefined;
    throw new Problem(error.status, error.sentence, { code });
  }
}

export const jobRoutes = [
  route({
    method: 'POST',
    path: '/jobs',
    operation: 'submitJob',
    summary: 'Print or fax a PDF',
    scope: 'print',
    query: common.Pacing,
    form: JobForm,
    answer: Job.pick({ id: true, pages: true, state: true }).meta({ id: 'JobReceipt' }),
    statuses: {
      201: 'Queued',
      200: 'The job that an earlier request with this `request_id` made',
      403: '`auto_not_allowed`',
      404: '`destination`',
      409: '`duplicate`: the same bytes went there within 5 minutes. `conflict`: send it again.',
      413: 'The body is too large, or is not sound multipart',
      422: "The code is the field's name, `pdf` or `too_many_pages`",
      423: '`tenant_paused`, `paused`, `device_stale` or `device_revoked`',
      429: '`queue_full`, `fax_number_limit`, `budget_tenant`, `budget_user` or `budget_auto`. `budget_destination` and `fax_hour_limit` also stop the destination.',
      500: '`storage` or `db`: send it again with the same `request_id`',
    },
    async handle({ hub, caller, query, ctx }) {
      using _place = takeUploadPlace(ctx);
      const receive = (into: Scratch) => readJobForm(ctx, into);
      const { job, replayed } = await submitJob(hub, caller, receive, query);
      ctx.status = replayed ? 200 : 201;
      return { id: job.id, pages: job.pages, state: job.state };
    },
  }),

  route({
    method: 'GET',
    path: '/jobs',
    operation: 'listJobs',
    summary: 'List jobs, newest first',
    scope: 'print',
    query: common.pageQuery().extend({
      state: JobState.optional(),
      destination: Name.optional(),
      batch_id: line(64).optional(),
      request_id: line(64).optional(),
    }),
    answer: z.object({ jobs: z.array(Job), next_cursor: common.NextCursor }),
    async handle({ hub, caller, query }) {
      const filter = { ...query, batchId: query.batch_id, requestId: query.request_id };
      const page = await jobs.listJobs(hub, caller, filter, common.pageOf(query));
      return { jobs: page.rows.map(presentJob), next_cursor: common.nextCursor(page) };
    },
  }),

  route({
    method: 'GET',
    path: '/jobs/:id',
    operation: 'getJob',
    summary: 'Show a job',
    scope: 'print',
    answer: Job,
    async handle({ hub, caller, params }) {
      return presentJob(await jobs.getJob(hub.sql, caller.tenant.id, params.id));
    },
  }),

  route({
    method: 'POST',
    path: '/jobs/:id/cancel',
    operation: 'cancelJob',
    summary: 'Cancel a job that the PC has not picked up',
    scope: 'print',
    statuses: { 409: 'The job is no longer queued' },
    body: common.ByWhom,
    answer: common.Ok,
    async handle({ hub, caller, params, body }) {
      await jobs.cancelJob(hub, common.actingFor(caller, body.by), params.id);
      return common.OK;
    },
  }),
];
