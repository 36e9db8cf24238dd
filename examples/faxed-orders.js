// Turns each faxed purchase order into a CSV file that Excel opens, and acks the fax.
// An order that needs review is written once a person has confirmed or corrected it in the panel.
//
// Subscribe a connection to item.recognized and item.reviewed. With a key of scope `inbox`:
//
//   export CLOUDPAPER_URL=… CLOUDPAPER_KEY=cpk_… CLOUDPAPER_WEBHOOK_SECRET=whs_…
//   node faxed-orders.js FOLDER PORT
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { CloudPaper, webhookListener } from 'cloudpaper/client';

const { CLOUDPAPER_URL = '', CLOUDPAPER_KEY = '', CLOUDPAPER_WEBHOOK_SECRET = '' } = process.env;
const [folder = 'orders', port = '9000'] = process.argv.slice(2);

const OF_ORDER = {
  注文番号: 'document_number',
  注文日: 'issue_date',
  発注元: 'issuer_name',
  納期: 'delivery_date',
};
const OF_LINE = {
  品番: 'product_code',
  品名: 'description',
  数量: 'quantity',
  単位: 'unit',
  単価: 'unit_price',
  金額: 'amount',
};

const paper = new CloudPaper({ url: CLOUDPAPER_URL, key: CLOUDPAPER_KEY });

/**
 * A stranger wrote this text, and Excel runs what starts like a formula, even in full-width signs.
 * @param {unknown} value
 */
function cell(value) {
  if (typeof value !== 'string') return typeof value === 'number' ? value : '';
  const isFormula = /^[\s\p{C}]*[=+\-−@]/u.test(value.normalize('NFKC'));
  return `"${isFormula ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

/** @param {import('cloudpaper/client').Fields} order */
function toCsv({ fields, line_items }) {
  const shared = Object.values(OF_ORDER).map((name) => fields[name]?.value);
  const lines = line_items.map((line) => Object.values(OF_LINE).map((name) => line[name]));
  const rows = [
    Object.keys({ ...OF_ORDER, ...OF_LINE }),
    ...lines.map((line) => [...shared, ...line]),
  ];
  // Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
  return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}

/** @param {string} id */
async function exportOrder(id) {
  const params = { id };
  const item = await paper.call('GET /items/:id', { params });
  // The latest fields, since events may come late or twice.
  const order = await paper.call('GET /items/:id/fields', { params });
  if (item.kind !== 'fax' || order.document_type !== 'purchase_order') return;
  if (order.needs_review || order.line_items.length === 0) return console.log(`${id} needs review`);

  // A later correction replaces the file, and no reader sees half of one.
  const path = join(folder, `${id}.csv`);
  await writeFile(`${path}.part`, toCsv(order), { flush: true });
  await rename(`${path}.part`, path);
  if (item.state === 'received') {
    await paper.call('POST /items/:id/ack', { params, body: { by: 'faxed-orders', result: 'ok' } });
  }
  console.log(`${id} written`);
}

// One at a time, so that a retried event cannot write older fields over newer ones.
let latest = Promise.resolve();

const listener = webhookListener({
  secret: CLOUDPAPER_WEBHOOK_SECRET,
  async onEvent(event) {
    if (event.event === 'item.recognized' || event.event === 'item.reviewed') {
      latest = latest.catch(() => {}).then(() => exportOrder(event.item_id));
      await latest;
    }
  },
});

await mkdir(folder, { recursive: true });
createServer(listener).listen(Number(port), '127.0.0.1', () => {
  console.error(`Listening at http://127.0.0.1:${port}`);
});
