import test from 'ava';
import { makePdf } from '../support/files.js';
import { tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

test('a rejected document that is sent again is a new item, and is announced', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const receiver = await tenant.connect();
  for (const send of [(bytes) => pc.sendFile(bytes), (bytes) => tenant.upload(bytes)]) {
    const bytes = makePdf();
    const sendAndGetId = async () => (await send(bytes)).body.item_id;
    const rejectedId = await sendAndGetId();
    await tenant.post(`/items/${rejectedId}/ack`, { by: 'tester', result: 'rejected' });

    const resentId = await sendAndGetId();
    t.not(resentId, rejectedId);
    await receiver.event('item.received', { item_id: resentId });
    await tenant.ack(resentId);
    t.is(await sendAndGetId(), resentId, 'an accepted document is still a duplicate');
  }
});
