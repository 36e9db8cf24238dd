// What the client's types must allow and refuse. Nothing runs this: `tsc` is the test.
import type { CloudPaper, EventOf, Job } from '../../client/index.ts';

export async function uses(paper: CloudPaper, event: EventOf<'job.finished'>) {
  const params = { id: 'job_1' };
  (await paper.call('GET /tenant')).paused satisfies boolean;
  (await paper.call('GET /jobs/:id', { params })) satisfies Job;
  await paper.call('POST /jobs/:id/cancel', { params });
  await paper.call('PATCH /items/:id/fields', { params, body: { revision: 1, confirm: true } });
  for await (const job of paper.list('GET /jobs', { query: { limit: 5 } })) job satisfies Job;
  for await (const item of paper.list('GET /history')) item.archived_at satisfies number;
  await paper.download('GET /search.csv', {
    query: { q: '請求書', needs_review: true, amount_min: 1 },
  });
  await paper.print({ file: 'a.pdf', destination: 'office', user: '佐藤', copies: 2 });
  await paper.upload('inbox', 'a.pdf', { idempotencyKey: 'order-1042' });
  event.state satisfies 'done' | 'refused' | 'failed';

  // @ts-expect-error There is no such route.
  await paper.call('GET /nothing');
  // @ts-expect-error The id is missing.
  await paper.call('GET /jobs/:id');
  // @ts-expect-error The body is missing.
  await paper.call('POST /items/:id/ack', { params });
  // @ts-expect-error There is no such state.
  await paper.call('GET /jobs', { query: { state: 'lost' } });
  // @ts-expect-error The answer has no such field.
  void (await paper.call('GET /tenant')).id;
  // @ts-expect-error It is not a list.
  paper.list('GET /tenant');
  // @ts-expect-error It is not JSON.
  await paper.call('GET /items/:id/file', { params });
  // @ts-expect-error The user is missing.
  await paper.print({ file: 'a.pdf', destination: 'office' });
}
