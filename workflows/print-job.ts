import { proxyLocalActivities } from '@temporalio/workflow';
import type { JobActivities } from '../activities/jobs.ts';
import type { Subject } from '../activities/subject.ts';
import { enter, LOCAL, repeat } from './pacing.ts';

const { checkJob, deleteDocument } = proxyLocalActivities<JobActivities>(LOCAL);

/**
 * A print job or fax: waits for the PC to pick it up, then for each report, and ends it if either
 * is late. The PC hears of the job from the API, so printing never waits for this workflow.
 */
export async function printJob(subject: Subject) {
  await repeat(async () => {
    const progress = await checkJob(subject);
    if (progress.waitMs === null) enter(progress.state);
    else enter(progress.state === 'queued' ? 'wait for pick-up' : 'wait for report');
    return progress;
  });
  await deleteDocument(subject);
}
