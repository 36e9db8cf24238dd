import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { webhookListener, type EventOf, type WebhookEvent } from '../../client/index.ts';
import type { OutputOptions } from '../output.ts';
import { stopRequested } from '../stop-signal.ts';

interface Options extends OutputOptions {
  host: string;
  port: number;
  secret?: string;
  save?: string;
}

export async function listen({ host, port, secret, save, json }: Options) {
  if (!secret) {
    throw new Error(
      `Give the connection's secret with --secret or CLOUDPAPER_WEBHOOK_SECRET. To get one, start the server with CLOUDPAPER_WEBHOOK_ALLOW=http://${host}:${port} and run:\n  cloudpaper connection add local --url http://${host}:${port} --events item.received,item.ocr.done`,
    );
  }
  if (save) await mkdir(save, { recursive: true });
  const listener = webhookListener({
    secret,
    onEvent: (event) => console.log(json ? JSON.stringify(event) : describe(event)),
    onItem: save ? (event, bytes) => store(save, event, bytes) : undefined,
    onError: (error) => console.error((error as Error).message),
  });
  const server = createServer(listener).listen(port, host);
  await once(server, 'listening');
  console.error(`Listening at http://${host}:${(server.address() as AddressInfo).port}`);
  await stopRequested();
  server.close();
}

function describe({ event, ...rest }: WebhookEvent) {
  return `${new Date().toLocaleTimeString('en-GB')} ${event} ${JSON.stringify(rest, null, 2)}`;
}

async function store(folder: string, { item_id, mime }: EventOf<'item.received'>, bytes: Buffer) {
  const path = join(folder, `${item_id}.${basename(mime)}`);
  await writeFile(path, bytes, { flush: true });
  console.error(`Saved ${path}`);
}
