import type { Hub } from '../core/hub.ts';
import { checkJob } from '../core/printing/jobs.ts';
import { emptyTrash } from '../core/stored-files.ts';
import { forSubject } from './subject.ts';

export function createJobActivities(hub: Hub) {
  return {
    checkJob: forSubject(hub, checkJob),
    // The transaction that ends a job puts its document in the trash.
    deleteDocument: forSubject(hub, emptyTrash),
  };
}

export type JobActivities = ReturnType<typeof createJobActivities>;
