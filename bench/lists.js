// History pages over a million rows, and search over 100,000 documents, through the API.
// Usage: node bin/run.js bench/lists.js [history|search]
import { readFileSync } from 'node:fs';
import { searchableText } from '../core/review/catalogue.ts';
import { gramsOf } from '../core/review/search-text.ts';
import { inParallel, runBenchmarks, spread, timesOf } from './measure.js';

/** Archived copies of one real item, a minute apart, in three inboxes and of four kinds. */
async function multiply({ hub: { sql } }, id, count) {
  const BATCH = 100_000;
  for (let first = 1; first <= count; first += BATCH) {
    await sql.begin(async (tx) => {
      // Without the usage trigger, which would update one row for each of these.
      await tx`set local session_replication_role = replica`;
      await tx`
        insert into items (id, sent_sha256, inbox, kind, created_at, state, prepared, archived_at,
          tenant_id, device_id, source, uploaded_by, filename, mime, caller, size, sha256,
          ocr_mode, ocr_lang, ocr_deliver, ocr_capture, ocr_status, due_at)
        select 'itm_' || lpad(n::text, 26, '0'), n, 'inbox' || n % 3,
          (array['scan', 'fax', 'file', 'photo'])[1 + n % 4],
          now() - make_interval(mins => ${count} - n), 'archived', true, now(),
          tenant_id, device_id, source, uploaded_by, filename, mime, caller, size, sha256,
          ocr_mode, ocr_lang, ocr_deliver, ocr_capture, ocr_status, due_at
        from items, generate_series(${first}::int, ${first + BATCH - 1}::int) n where id = ${id}`;
    });
  }
}

async function report(tenant, paths) {
  for (const path of paths) {
    const { items } = await tenant.get(path);
    console.log(
      `${path} (${items.length} rows): ${spread(await timesOf(30, () => tenant.get(path)))}`,
    );
  }
}

async function history(stack) {
  const tenant = await stack.tenant();
  const id = await tenant.newItem();
  await multiply(stack, id, 1_000_000);
  await stack.hub.sql`analyze items`;
  const longAgo = Math.floor(Date.now() / 1000) - 900_000 * 60;
  await report(tenant, [
    '/history',
    '/history?limit=200',
    `/history?cursor=${longAgo}000-1`,
    `/history?inbox=inbox1&kind=fax&until=${longAgo}`,
    '/history?inbox=none',
  ]);
}

/** A made-up company name. The first are common, and the last are rare. */
function company(n) {
  const syllables = '山川田中村森林松竹梅東西南北金銀青赤白黒大小高長石岩花草鳥馬';
  return [n, n / 30, n / 900].map((digit) => syllables[Math.floor(digit) % 30]).join('') + '産業';
}

async function search(stack) {
  const COUNT = 100_000;
  const { sql } = stack.hub;
  const tenant = await stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' } });
  const id = await tenant.newItem(readFileSync(new URL('../samples/invoice.pdf', import.meta.url)));
  const invoice = searchableText((await tenant.ocr(id)).pages);
  await multiply(stack, id, COUNT);

  await inParallel(COUNT / 500, 2, async (batch) => {
    const rows = Array.from({ length: 500 }, (_, i) => {
      const n = batch * 500 + i + 1;
      const name = company(Math.floor(27_000 * ((n * 0.6180339887) % 1) ** 3));
      const text = `${invoice}${name}注文番号${1e7 + 7919 * n}${n % 100 === 0 ? '至急' : ''}${n < 30_000 ? '旧様式' : ''}`;
      return { n, name, text, grams: gramsOf(tenant.id, [text]) };
    });
    await sql`
      insert into catalogue (item_id, tenant_id, inbox, seq, created_at, document_type, needs_review,
        date, amount, counterparties, text, grams)
      select id, tenant_id, inbox, seq, created_at, (array['invoice', 'receipt'])[1 + n % 2], n % 50 = 0,
        created_at::date, n * 37 % 500000, name, text, grams
      from json_to_recordset(${JSON.stringify(rows)}::text::json) as made (n int, name text, text text, grams int[])
      join items on id = 'itm_' || lpad(n::text, 26, '0')`;
  });
  await sql`vacuum analyze catalogue, items`;
  await report(
    tenant,
    [
      'q=請求',
      'q=至急',
      'q=旧様式',
      `q=${1e7 + 7919 * 4242}`,
      `q=請求書 ${company(20_000)}`,
      'q=存在しない',
      `counterparty=${company(20_000)}`,
      'type=receipt&amount_min=1000&amount_max=1500',
      'q=請求&amount_min=1000&amount_max=1100',
      'needs_review=true',
    ].map((query) => `/search?${query}`),
  );
}

await runBenchmarks({ history, search });
