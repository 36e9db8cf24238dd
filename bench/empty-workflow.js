// The least that Temporal can do for one delivery: a workflow with one activity that does nothing.
import { proxyActivities } from '@temporalio/workflow';

const { nothing } = proxyActivities({ startToCloseTimeout: '10s' });

export async function empty() {
  await nothing();
}
