// Reading workflow histories as an operator sees them.

export function historyOf(stack, workflowId) {
  return stack.temporal.workflow.getHandle(workflowId).fetchHistory();
}

/** Every string and decoded payload anywhere in a history, failures included. */
export function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (value instanceof Uint8Array) return [Buffer.from(value).toString()];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

/** The names of the activities that ran, local ones too, in order. */
export function stepsIn({ events }) {
  return events.flatMap((event) => {
    const scheduled = event.activityTaskScheduledEventAttributes?.activityType.name;
    const marker = event.markerRecordedEventAttributes?.details?.data?.payloads[0].data;
    return scheduled ?? (marker && JSON.parse(Buffer.from(marker)).activity_type) ?? [];
  });
}

/** Runs the workflow of a schedule, such as `cleanUp`, and returns its result. */
export function runMaintenanceWorkflow(stack, workflowType) {
  const workflowId = `${workflowType}-${crypto.randomUUID()}`;
  return stack.temporal.workflow.execute(workflowType, { workflowId, taskQueue: 'bookkeeping' });
}
