// Seeded damage to our own sample files and to multipart bodies, sent through the real doors.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { makeJpeg, makePdf, makePng, makeTiff } from '../../test/support/files.js';
import { form } from '../../test/support/http.js';
import { TestPc } from '../../test/support/pc.js';
import { until } from '../../test/support/wait.js';
import { inParallel } from '../measure.js';

const HANG_MS = 150_000;
const TIFF_ENTRY_BYTES = 12;
const EXTREMES = [0, 1, 0x7f, 0xff, 0x7fff, 0xffff, 0x7fffffff, 0xffffffff];

/** mulberry32: returns a function that draws a whole number below its argument. */
function seeded(seed) {
  return (below) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

function mutate(original, draw) {
  let bytes = Buffer.from(original);
  for (let edits = 1 + draw(3); edits > 0 && bytes.length > 8; edits--) {
    // Headers decide the most, so half of the edits go there.
    const at = draw(draw(2) ? bytes.length - 4 : Math.min(300, bytes.length - 4));
    const [head, span] = [bytes.subarray(0, at), 1 + draw(64)];
    const edit = [
      () => void (bytes[at] ^= 1 << draw(8)),
      () => void bytes.writeUInt32BE(EXTREMES[draw(EXTREMES.length)], at),
      () => (bytes = head),
      () => (bytes = Buffer.concat([head, bytes.subarray(at + span)])),
      () => (bytes = Buffer.concat([head, bytes.subarray(at, at + span), bytes.subarray(at)])),
      () => void bytes.write('9'.repeat(1 + draw(9)), at, 'latin1'),
    ];
    edit[draw(edit.length)]();
  }
  return bytes;
}

/** Gives one tag of the first page another id, type, count or value. */
function mutateTag(tiff, draw) {
  const bytes = Buffer.from(tiff);
  const directory = bytes.readUInt32LE(4);
  const entry = directory + 2 + TIFF_ENTRY_BYTES * draw(bytes.readUInt16LE(directory));
  bytes.writeUInt32LE(EXTREMES[draw(EXTREMES.length)], entry + [0, 2, 4, 8, 8, 8][draw(6)]);
  return bytes;
}

function multipartOf(data) {
  const boundary = 'boundary';
  const parts = data.flatMap(([disposition, content]) => [
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`,
    content,
    '\r\n',
  ]);

  return Buffer.concat([...parts, `--${boundary}--\r\n`].map((part) => Buffer.from(part)));
}

async function doors(tenant, pc) {
  const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url));
  const slip = sharp(sample('invoice.jpg')).extract({
    left: 600,
    top: 100,
    width: 480,
    height: 200,
  });
  const pdfs = [
    makePdf({ pages: 2, text: 'Order 17' }),
    makePdf({ text: 'Invoice' }),
    sample('invoice.pdf'),
  ];
  const images = [await makeJpeg(), await makePng(), await slip.clone().jpeg().toBuffer()];
  const fax = await slip
    .toColourspace('b-w')
    .tiff({ compression: 'ccittfax4', bitdepth: 1 })
    .toBuffer();
  const tiffs = [await makeTiff({ pages: 2 }), fax];
  const body = multipartOf([
    ['name="destination"', 'office'],
    ['name="user"', '経理'],
    ['name="file"; filename="請求書.pdf"', pdfs[1]],
  ]);
  const headers = { 'Content-Type': 'multipart/form-data; boundary=boundary' };
  const one = (list, draw) => list[draw(list.length)];
  const upload = (bytes, options) =>
    tenant.api('POST', '/inboxes/inbox/items', { body: form(bytes), ...options });

  return {
    'PDF upload': (draw) => upload(mutate(one(pdfs, draw), draw)),
    'image upload': (draw) => upload(mutate(one(images, draw), draw)),
    'print job': (draw) => pc.submit({ file: mutate(one(pdfs, draw), draw) }),
    'multipart upload': (draw) => upload([], { body: mutate(body, draw), headers }),
    'multipart job': (draw) => tenant.api('POST', '/jobs', { body: mutate(body, draw), headers }),
    'file from a PC': (draw) =>
      pc.sendFile(mutate(one([...pdfs, ...images, ...tiffs], draw), draw)),
    'TIFF tag from a PC': (draw) => pc.sendFile(mutateTag(one(tiffs, draw), draw)),
  };
}

/** Sends `count` mutated inputs, and waits until those that got in have been read. */
export async function runMutations(stack, { count, seed }) {
  const tenant = await stack.tenant({ plan: 'bulk', inbox: { ocrMode: 'text+tables+recognize' } });
  const kinds = Object.entries(await doors(tenant, await TestPc.ready(tenant)));
  const pidsBefore = stack.instance.pids();
  const answers = {};
  const wrong = [];

  await inParallel(count, 4, async (n) => {
    const [kind, send] = kinds[n % kinds.length];
    const hung = new Promise((resolve) => setTimeout(resolve, HANG_MS, { status: 'hang' }).unref());
    const sent = send(seeded(seed * 1_000_003 + n)).catch((error) => ({
      status: error.cause?.code ?? error.message,
    }));
    const { status } = await Promise.race([sent, hung]);
    answers[status] = (answers[status] ?? 0) + 1;
    if (!(status < 500)) wrong.push(`input ${n}, ${kind}: ${status}`);
  });

  const readings = await until(
    async () => {
      const rows = await stack.hub.sql`
        select coalesce(ocr_code, ocr_status) as ending, count(*) from items
        where tenant_id = ${tenant.id} group by 1`;
      const open = rows.some(({ ending }) => ending === 'queued' || ending === 'running');
      return !open && Object.fromEntries(rows.map(({ ending, count }) => [ending, count]));
    },
    { seconds: 120 + count / 10, everyMs: 500 },
  );
  if (readings.ocr_timeout) wrong.push(`${readings.ocr_timeout} readings ran out of time`);
  const crashed = Object.entries(stack.instance.pids()).filter(
    ([name, pid]) => pidsBefore[name] !== pid,
  );
  return { answers, readings, wrong: [...wrong, ...crashed.map(([name]) => `${name} crashed`)] };
}
