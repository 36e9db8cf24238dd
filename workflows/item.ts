import { patched, proxyActivities, proxyLocalActivities, sleep } from '@temporalio/workflow';
import type { ItemActivities } from '../activities/items.ts';
import type { OcrActivities } from '../activities/ocr.ts';
import type { Subject } from '../activities/subject.ts';
import { QUEUES } from './names.ts';
import { enter, LOCAL, repeat, RETRY } from './pacing.ts';

/** How many workers can read one document at once. */
const MAX_LANES = 8;

const MAX_BACKOFF_MS = 10 * 60_000;

type Outage = { next: 'engine_unavailable' };

const long = { startToCloseTimeout: '1h', heartbeatTimeout: '10s', retry: RETRY } as const;

const { validateItem, storePreview, recognizeItem, finishOcr, retireItem } =
  proxyActivities<ItemActivities>(long);
const { readPages } = proxyActivities<OcrActivities>({ ...long, taskQueue: QUEUES.ocr });
const local = proxyLocalActivities<ItemActivities>(LOCAL);

/** A document's life, from its arrival to history. Each step does only what its row still needs. */
export async function item(subject: Subject) {
  const isLocal = patched('local-steps');
  const validated = isLocal ? await local.validateUpload(subject) : null;
  if (isLocal && !validated) enter('validate');
  const { needsPreview, needsOcr, needsFields } =
    validated ?? (await retryDuringOutage(() => validateItem(subject)));
  if (needsPreview) {
    enter('store');
    await storePreview(subject);
  }
  if (needsOcr) await read(subject, needsFields);

  await repeat(async () => {
    let progress = await local.checkItem(subject);
    if (progress.waitMs === 0) progress = await (isLocal ? local.retireItem : retireItem)(subject);
    enter(progress.state === 'received' ? 'wait for ack' : progress.state);
    return progress;
  });
}

async function read(subject: Subject, needsFields: boolean) {
  enter('ocr');
  const pages = await local.startOcr(subject);
  if (pages === 0) return;
  const count = Math.min(pages, MAX_LANES);
  await Promise.all(Array.from({ length: count }, (_, index) => readLane(subject, index, count)));

  if (needsFields) {
    enter('recognize');
    await retryDuringOutage(() => recognizeItem(subject));
  }
  enter('notify');
  await finishOcr(subject);
}

async function readLane(subject: Subject, index: number, count: number) {
  for (;;) {
    const { next } = await retryDuringOutage(() => readPages(subject, { index, count }));
    if (next === 'done') return;
  }
}

/** Repeats `step` with backoff while it reports an outage. The step decides when to give up. */
async function retryDuringOutage<Result>(step: () => Promise<Result>) {
  for (let backoffMs = 1000; ; backoffMs = Math.min(2 * backoffMs, MAX_BACKOFF_MS)) {
    const result = await step();
    if ((result as Partial<Outage> | undefined)?.next !== 'engine_unavailable') {
      return result as Exclude<Result, Outage>;
    }
    await sleep(backoffMs, {
      summary: 'storage, the OCR engine or a child process is unavailable',
    });
  }
}
