// Upload to webhook, deliveries a second beside an empty workflow, and whole documents a second.
// Usage: node bin/run.js bench/delivery.js [latency|deliveries|documents]
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { inTenant } from '../core/tenants/caller.ts';
import { enqueue } from '../core/webhooks/events.ts';
import { makePdf } from '../test/support/files.js';
import { http } from '../test/support/http.js';
import { until } from '../test/support/wait.js';
import { cpuPer, inParallel, runBenchmarks, spread, timed } from './measure.js';

const CONNECTIONS = 20;
const DOCUMENTS = 1500;
const perSecond = (count, ms) => (1000 * count) / ms;

async function latency(stack) {
  const tenant = await stack.tenant({ plan: 'bulk' });
  const receiver = await tenant.connect();
  const [answers, webhooks] = [[], []];
  for (let i = 0; i < 120; i++) {
    const bytes = makePdf();
    const started = performance.now();
    await tenant.newItem(bytes);
    answers.push(performance.now() - started);
    webhooks.push((await until(() => receiver.requests[i], { everyMs: 10 })).at - started);
    await sleep(100);
  }
  console.log(`upload to 201: ${spread(answers.slice(20))}`);
  console.log(`upload to item.received: ${spread(webhooks.slice(20))}`);
}

async function emptyWorkflows(stack, count) {
  const connection = await NativeConnection.connect({
    address: stack.hub.settings.temporalAddress,
  });
  const worker = await Worker.create({
    connection,
    taskQueue: 'empty',
    workflowsPath: new URL('empty-workflow.js', import.meta.url).pathname,
    activities: { nothing: async () => {} },
  });
  const { workflow } = new Client({ connection });
  const one = () =>
    workflow.execute('empty', {
      taskQueue: 'empty',
      workflowId: randomUUID(),
      requestEagerStart: true,
    });
  const ms = await worker.runUntil(async () => {
    await inParallel(200, 32, one);
    return timed(() => inParallel(count, 32, one));
  });
  await connection.close();
  return perSecond(count, ms);
}

async function deliveries(stack) {
  Runtime.install({ logger: new DefaultLogger('ERROR'), shutdownSignals: [] });
  const tenant = await stack.tenant();
  const receivers = [];
  for (let i = 0; i < CONNECTIONS; i++) receivers.push(await tenant.connect());
  const event = { name: 'connection.test', subjectId: null, data: { message: 'bench', at: 0 } };

  async function send(each) {
    const wanted = receivers[0].requests.length + each;
    await inTenant(stack.hub, tenant.id, async (tx, locked) => {
      for (let i = 0; i < each; i++)
        await Promise.all(receivers.map(({ id }) => enqueue(tx, locked, id, event)));
    });
    return timed(() =>
      until(() => receivers.every(({ requests }) => requests.length >= wanted), { seconds: 300 }),
    );
  }
  await send(10);
  let ours;
  const cpu = await cpuPer(
    stack,
    50 * CONNECTIONS,
    async () => (ours = perSecond(50 * CONNECTIONS, await send(50))),
  );
  const empty = await emptyWorkflows(stack, 1000);
  console.log(
    `deliveries over ${CONNECTIONS} connections: ${ours.toFixed(0)} a second (CPU ms each: ${cpu})`,
  );
  console.log(
    `empty workflows: ${empty.toFixed(0)} a second; ours are ${((100 * ours) / empty).toFixed(0)}% of that`,
  );
}

async function documents(stack) {
  const tenant = await stack.tenant({ plan: 'bulk' });
  const receiver = await tenant.connect();
  const acks = new Map();
  const ackOf = (id) => acks.get(id) ?? acks.set(id, Promise.withResolvers()).get(id);
  receiver.answer = async (response, { body }) => {
    response.end();
    await http('GET', body.download_url);
    await http('POST', body.ack_url);
    ackOf(body.item_id).resolve();
  };
  // Until Temporal's list shows every ack too, so that no work is left over to flatter the rate.
  const query = 'WorkflowType = "item" AND Stage = "acked"';
  const settled = async () => (await stack.temporal.workflow.count(query)).count === acks.size;
  const send = async (count) => {
    await inParallel(count, 16, async () => ackOf(await tenant.newItem()).promise);
    await until(settled, { everyMs: 250 });
  };
  await send(DOCUMENTS / 2);
  let ms;
  const cpu = await cpuPer(stack, DOCUMENTS, async () => (ms = await timed(() => send(DOCUMENTS))));
  console.log(
    `upload, webhook, download and ack: ${perSecond(DOCUMENTS, ms).toFixed(1)} a second (CPU ms each: ${cpu})`,
  );
}

await runBenchmarks({ latency, deliveries, documents });
