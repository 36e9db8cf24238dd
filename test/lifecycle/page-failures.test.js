// An engine cannot be made to hang or break on demand, so here the steps are run by hand with a
// reader that fails chosen pages. The database and the stored files are real.
import test from 'ava';
import { readLane } from '../../core/items/page-lanes.ts';
import { finishOcr } from '../../core/items/reading.ts';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

/** An item whose OCR is queued again, in a way that its workflow, now waiting for an ack, never sees. */
async function unreadItem(pages) {
  const tenant = await stack.tenant({ inbox: { ocrMode: 'text' } });
  const id = await tenant.newItem(makePdf({ pages }));
  await tenant.ocr(id);
  const rows = await stack.hub
    .sql`delete from ocr_pages where item_id = ${id} returning page, result`;
  const good = new Map(rows.map(({ page, result }) => [page, result]));
  return { tenant, id, good };
}

const CASES = [
  ['ocr_timeout', [1, 2], { status: 'failed', code: 'ocr_timeout', pages_done: 0 }],
  ['ocr_failed', [1, 2], { status: 'failed', code: 'ocr_failed', pages_done: 0 }],
  [
    'ocr_failed',
    [2],
    {
      status: 'partial',
      code: undefined,
      pages_done: 1,
      pages: [{ status: 'done' }, { code: 'ocr_failed' }],
    },
  ],
];

for (const [code, failing, expected] of CASES) {
  test(`${code} on pages ${failing} of 2 ends as ${expected.status}, after three tries each`, async (t) => {
    const { tenant, id, good } = await unreadItem(2);
    const receiver = await tenant.connect({ events: ['item.ocr.done', 'item.ocr.failed'] });
    await stack.hub.sql`update items set ocr_status = 'running' where id = ${id}`;
    const asked = [];
    const reader = {
      throwIfBusy() {},
      readPage({ page }) {
        asked.push(page);
        return failing.includes(page) ? { page, status: 'failed', code } : good.get(page);
      },
    };
    const lane = { tenantId: tenant.id, id, lane: { index: 0, count: 1 } };
    for (let turn = 0; turn < 3; turn++)
      await readLane(stack.hub, reader, lane, new AbortController().signal);
    await finishOcr(stack.hub, tenant.id, id);

    t.deepEqual(
      asked,
      failing.length === 2 ? [1, 1, 1, 2, 2, 2] : [1, 2, 2, 2],
      'no finished page is read again',
    );
    t.like(await tenant.ocr(id), expected);
    const event = expected.status === 'partial' ? 'item.ocr.done' : 'item.ocr.failed';
    t.like(await receiver.event(event), { ocr_status: expected.status, code: expected.code });
  });
}
