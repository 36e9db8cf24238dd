import test from 'ava';
import { EVENT_NAMES } from '../../core/webhooks/events.ts';
import { makePdf } from '../support/files.js';
import { historyOf, stepsIn, textsIn } from '../support/history.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

// An instance of its own, so that its whole log can be searched.
const stack = useStack(test, { CLOUDPAPER_LOG_LEVEL: 'debug' });
const MARKER = /marker/i;
const markersIn = (history) => textsIn(history).filter((text) => MARKER.test(text));

test.serial('names and content reach no workflow history and no log', async (t) => {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05, retry_seconds: [0.05] } });
  await tenant.setInbox('marker-inbox', { ocrMode: 'text+tables+recognize' });
  const receiver = await tenant.connect({ name: 'marker-connection', events: [...EVENT_NAMES] });
  receiver.answer = (response) => response.writeHead(500, 'marker-status').end('marker-answer');

  const file = { name: 'marker-name.pdf', bytes: makePdf({ text: 'INVOICE No. marker-content' }) };
  const headers = { 'X-Actor': 'marker-actor', 'Idempotency-Key': 'marker-key' };
  const id = await tenant.newItem(file, { inbox: 'marker-inbox', headers });
  t.regex((await tenant.ocr(id)).text, MARKER);

  // A fault whose message quotes a name, as a database's may.
  await stack.hub.sql.unsafe(`
    create function quote_name() returns trigger language plpgsql as $$ begin
      perform new.filename::int;
    end $$;
    create trigger quote_name before update on items
      for each row when (new.state = 'archived') execute function quote_name()`);
  await tenant.post(`/items/${id}/ack`, { by: 'marker-person', result: 'ok' });
  await until(async () => textsIn(await historyOf(stack, id)).some((text) => /22P02/.test(text)));
  await stack.hub.sql`drop trigger quote_name on items`;
  await stack.temporal.workflow.getHandle(id).result();

  t.regex(stack.instance.log, /22P02/);
  t.deepEqual(markersIn(await historyOf(stack, id)), []);
  const { deliveries } = await tenant.get('/deliveries');
  t.true(deliveries.length >= 3);
  for (const delivery of deliveries) {
    await until(async () => (await tenant.get(`/deliveries/${delivery.id}`)).state === 'failed');
    t.deepEqual(markersIn(await historyOf(stack, delivery.id)), []);
  }
  t.notRegex(stack.instance.log, /marker-/);
  t.false(stack.instance.log.includes(tenant.key) || stack.instance.log.includes(receiver.secret));
});

test.serial('that search would find a marker in a payload or a failure', async (t) => {
  const start = { workflowId: 'leaky', taskQueue: 'nobody', args: [{ name: 'marker-name' }] };
  const handle = await stack.temporal.workflow.start('leaky', start);
  await handle.terminate('marker-reason');
  t.deepEqual(markersIn(await handle.fetchHistory()), ['{"name":"marker-name"}', 'marker-reason']);
});

test.serial("an item's id finds its named steps in the Temporal UI", async (t) => {
  const tenant = await stack.tenant({
    limits: { acked_seconds: 0.05 },
    inbox: { ocrMode: 'text' },
  });
  const id = await tenant.newArchivedItem();
  await stack.temporal.workflow.getHandle(id).result();
  t.deepEqual(
    [...new Set(stepsIn(await historyOf(stack, id)))],
    [
      'validateUpload',
      'storePreview',
      'startOcr',
      'readPages',
      'finishOcr',
      'checkItem',
      'retireItem',
    ],
  );

  const query = encodeURIComponent(
    `WorkflowId="${id}" AND Tenant="${tenant.id}" AND Stage="archived"`,
  );
  const url = `${stack.instance.temporalUi}/api/v1/namespaces/default/workflows?query=${query}`;
  const [found] = await until(async () => (await (await fetch(url)).json()).executions);
  t.is(found.type.name, 'item');
  const { config } = await stack.temporal.workflowService.describeNamespace({
    namespace: 'default',
  });
  t.is(Number(config.workflowExecutionRetentionTtl.seconds), 30 * 86_400);
});
