import { on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { inProject } from '../../bin/setup/folders.js';
import { CloudPaper, takeItem, verifyWebhook } from '../../client/index.ts';
import { addConnection } from '../../core/webhooks/connections.ts';
import { EVENT_NAMES } from '../../core/webhooks/events.ts';
import { createFirstTenant, FIRST_INBOX } from '../first-tenant.ts';
import { DataFolder } from '../instance/data-folder.ts';
import { Instance } from '../instance/instance.ts';
import { usingHub } from '../open-hub.ts';
import type { OutputOptions } from '../output.ts';
import { unlessInterrupted } from '../stop-signal.ts';

type Show = (step: string, detail: string) => void;

export async function demo({ json }: OutputOptions) {
  const show: Show = (step, detail) =>
    console.log(json ? JSON.stringify({ step, detail }) : `${step.padEnd(9)} ${detail}`);
  const data = new DataFolder(await mkdtemp(join(tmpdir(), 'cloudpaper-demo-')));
  const instance = new Instance(data);
  const receiver = createServer().listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  try {
    await unlessInterrupted(run(instance, receiver, show));
  } finally {
    await instance.stop();
    receiver.close();
    await rm(data.path, { recursive: true, force: true });
  }
}

async function run(instance: Instance, receiver: Server, show: Show) {
  const hook = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  // No setting of the user's own instance, such as its bucket, may reach this one.
  const { CLOUDPAPER_CACHE, CLOUDPAPER_MODELS } = process.env;
  const { engine, settings } = await instance.start({
    CLOUDPAPER_CACHE,
    CLOUDPAPER_MODELS,
    CLOUDPAPER_PORT: '0',
    CLOUDPAPER_WEBHOOK_ALLOW: hook,
    CLOUDPAPER_LOG_LEVEL: 'warn',
  });
  const { url, key, secret } = await usingHub(settings, 'demo', async (hub) => {
    const tenant = (await createFirstTenant(hub))!;
    const connection = { name: 'demo', url: hook, events: [...EVENT_NAMES] };
    return { ...tenant, ...(await addConnection(hub, tenant.caller, connection)), url: tenant.url };
  });
  show('start', `a throwaway instance at ${url}, reading with ${engine}`);

  const paper = new CloudPaper({ url, key, language: 'en' });
  const requests = on(receiver, 'request', { signal: AbortSignal.timeout(5 * 60_000) });
  const { item_id: id } = await paper.upload(FIRST_INBOX, inProject('samples/invoice.jpg'));
  show('upload', `invoice.jpg became ${id}`);

  const received = await receiveUntilRecognized(requests, secret, show);
  const { status, text } = await paper.waitForOcr(id);
  show('ocr', `${status}\n\n${text}\n`);
  const { document_type, fields } = await paper.call('GET /items/:id/fields', { params: { id } });
  const value = (name: string) => JSON.stringify(fields[name]?.value);
  show('fields', `${document_type} from ${value('issuer_name')}, total ${value('total')}`);

  await takeItem(received, ({ length }) => show('download', `${length} bytes, SHA-256 verified`));
  const { state } = await paper.call('GET /items/:id', { params: { id } });
  show('ack', `the item is now ${state}`);
}

/** Verifies and shows events until the invoice is recognised, and returns its `item.received`. */
async function receiveUntilRecognized(
  requests: AsyncIterable<unknown[]>,
  secret: string,
  show: Show,
) {
  let received;
  for await (const pair of requests) {
    const [request, response] = pair as [IncomingMessage, ServerResponse];
    const event = verifyWebhook(secret, request.headers, await buffer(request));
    response.end();
    show('webhook', `${event.event}, signature verified`);
    if (event.event === 'item.received') received = event;
    if (event.event === 'item.recognized' && received) return received;
    if (event.event === 'item.ocr.failed') break;
  }
  throw new Error('The sample could not be read.');
}
