// A client that Hey API's generator makes from the served document, with nothing of ours in it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@hey-api/openapi-ts';
import test from 'ava';
import { build } from 'esbuild';
import { openOffice } from '../agent/office.js';
import { http } from '../support/http.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { inProject, scratchFolder } from './programs.js';

const stack = useStack(test);

async function generate(folder, document) {
  await createClient({
    input: document,
    output: join(folder, 'sdk'),
    logs: { level: 'silent', file: false },
  });
  const outfile = join(folder, 'sdk.mjs');
  await build({
    entryPoints: [join(folder, 'sdk/index.ts')],
    bundle: true,
    format: 'esm',
    outfile,
  });
  return import(outfile);
}

test('a generated client uploads, reads the results, and prints through a real agent', async (t) => {
  const tenant = await stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' } });
  const tray = scratchFolder(t);
  const office = await openOffice(t, tenant);
  await office.addPrinter('受付', '--folder', tray);
  const sdk = await generate(
    scratchFolder(t),
    (await http('GET', `${tenant.url}/api/v1/openapi.json`)).body,
  );

  // Node's fetch does not resolve REF.localhost, so the test names the tenant as a proxy would.
  const { host, port } = new URL(tenant.url);
  const call = async (operation, input) => {
    const headers = { 'X-Forwarded-Host': host, ...input.headers };
    const baseUrl = `http://127.0.0.1:${port}`;
    return (await operation({ ...input, baseUrl, headers, auth: tenant.key, throwOnError: true }))
      .data;
  };

  const bytes = readFileSync(inProject('samples/invoice.pdf'));
  const file = new File([bytes], '請求書.pdf');
  const upload = {
    path: { name: 'inbox' },
    headers: { 'Idempotency-Key': 'k' },
    body: { file: [file] },
  };
  const { item_id: id, items } = await call(sdk.uploadItems, upload);
  t.is(items[0].filename, '請求書.pdf');

  const path = { id };
  t.regex((await call(sdk.getOcr, { path, query: { wait: 120 } })).text, /株式会社サンプル商事/);
  t.is((await call(sdk.getFields, { path })).fields.total.value, 126_720);
  t.regex(await call(sdk.downloadTables, { path }), /32,000/);
  t.deepEqual(Buffer.from(await (await call(sdk.downloadItem, { path })).arrayBuffer()), bytes);
  t.deepEqual(await call(sdk.ackItem, { path, body: { by: 'sdk', result: 'ok' } }), { ok: true });

  const order = { file, destination: '受付', user: '佐藤', copies: 1, allow_repeat: false };
  const job = await call(sdk.submitJob, { body: order });
  await until(async () => (await call(sdk.getJob, { path: { id: job.id } })).state === 'done');
  const printed = readdirSync(tray).filter((name) => name.endsWith('.pdf'));
  t.deepEqual(
    printed.map((name) => readFileSync(join(tray, name))),
    [bytes],
  );

  const refusal = await call(sdk.submitJob, { body: order }).catch((error) => error);
  t.is(refusal.code, 'duplicate');
});
