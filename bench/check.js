// Times the upload checks on warm children, one file at a time.
// Usage: node bin/run.js bench/check.js [FOLDER...]
import { mkdtempDisposable, readdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Inspector } from '../documents/inspector.ts';
import { makeJpeg, makePdf } from '../test/support/files.js';
import { percentile, timesOf } from './measure.js';

const samples = join(import.meta.dirname, '../samples');
await using scratch = await mkdtempDisposable(join(tmpdir(), 'cloudpaper-bench-'));
const inspector = new Inspector({ size: 1 });
await inspector.warm();

const check = (path) => inspector.checkUpload(path, join(scratch.path, 'rewritten'));
const previewAs = (mime) => (path) => inspector.preview(path, mime, 1, 400);
const repeat = (path, times) => Array(times).fill(path);

await report('PDF, 1 page', repeat(await save(makePdf()), 100), check);
await report('PDF, 1,000 pages', repeat(await save(makePdf({ pages: 1000 })), 5), check);
await report('PDF, 10,000 pages', repeat(await save(makePdf({ pages: 10_000 })), 3), check);
await report('invoice.pdf', repeat(join(samples, 'invoice.pdf'), 30), check);
await report('invoice.jpg', repeat(join(samples, 'invoice.jpg'), 30), check);
await report(
  'JPEG, 60 megapixels',
  repeat(await save(await makeJpeg({ width: 10_000, height: 6000 })), 3),
  check,
);
await report(
  '400 px preview of invoice.pdf',
  repeat(join(samples, 'invoice.pdf'), 10),
  previewAs('application/pdf'),
);
await report(
  '400 px preview of invoice.jpg',
  repeat(join(samples, 'invoice.jpg'), 10),
  previewAs('image/jpeg'),
);
for (const folder of process.argv.slice(2)) {
  const names = (await readdir(folder)).filter((name) => !name.endsWith('.json'));
  await report(
    folder,
    names.map((name) => join(folder, name)),
    check,
  );
}
await inspector.close();

async function save(bytes) {
  const path = join(scratch.path, 'input');
  await writeFile(path, bytes);
  return path;
}

async function report(label, paths, work) {
  const times = await timesOf(paths.length, (index) => work(paths[index]));
  const [median, slowest] = [percentile(times, 0.5), Math.max(...times)].map(Math.round);
  console.log(`${label}: median ${median} ms, slowest ${slowest} ms, ${times.length} runs`);
}
