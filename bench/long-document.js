// Time and memory of reading long PDFs: a scan of 50 and of 500 pages, and 1,000 pages of text.
// usage: node bin/run.js bench/long-document.js [PAGES]
import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject } from '../bin/setup/folders.js';
import { engines } from '../cli/engines/index.ts';
import { Reader } from '../ocr/reader.ts';
import { pdf, picture } from '../test/ocr/paper.js';

const longest = Number(process.argv[2] ?? 500);
process.env.CLOUDPAPER_MODELS ||= String(
  execFileSync(process.execPath, [inProject('test/ocr/provide-models.js')]),
).trim();

const scratch = await mkdtemp(join(tmpdir(), 'cloudpaper-bench-'));
try {
  console.log('| Document | Seconds | Pages/s | Largest process |\n| --- | ---: | ---: | ---: |');
  await measure('scan', await scanOf(Math.ceil(longest / 10)));
  await measure('scan', await scanOf(longest));
  await measure('text layer', await textOf(2 * longest));
} finally {
  await rm(scratch, { recursive: true });
}

/** Every page holds its own copy of the picture, as a scanner would write it. */
async function scanOf(pages) {
  const jpeg = await readFile(inProject('samples/invoice.jpg'));
  const page = { content: picture(0, 0, 595, 842), width: 595, height: 842, jpeg };
  return pdf(...Array(pages).fill(page));
}

async function textOf(pages) {
  const [path, argumentFile] = [join(scratch, 'text.pdf'), join(scratch, 'arguments')];
  const copies = Array(pages).fill(inProject('samples/invoice.pdf'));
  await writeFile(argumentFile, ['--empty', '--pages', ...copies, '--', path].join('\n'));
  execFileSync('qpdf', [`@${argumentFile}`]);
  return { path, mime: 'application/pdf' };
}

async function measure(kind, file) {
  const started = performance.now();
  const reader = new Reader({ engines });
  const pages = await reader.countPages(file);
  const queue = Array.from({ length: pages }, (_, index) => index + 1).values();
  async function work() {
    for (const page of queue) {
      const settings = { page, mode: 'text+tables', lang: 'ja+en', capture: 'auto' };
      const { status, code } = await reader.readPage({ ...file, ...settings });
      if (status !== 'done') throw new Error(`Page ${page} failed with ${code}`);
    }
  }
  await Promise.all(Array.from({ length: reader.size }, work));
  const seconds = (performance.now() - started) / 1000;
  const megabytes = await peakOfChildren();
  await reader.close();

  const figures = [seconds.toFixed(1), (pages / seconds).toFixed(1), `${megabytes} MB`];
  console.log(`| ${pages} pages, ${kind} | ${figures.join(' | ')} |`);
}

/** The most memory that any of our children has had resident, which Linux keeps a record of. */
async function peakOfChildren() {
  const children = await readFile(`/proc/self/task/${process.pid}/children`, 'utf8');
  const peaks = children
    .trim()
    .split(' ')
    .map(async (pid) => {
      const status = await readFile(`/proc/${pid}/status`, 'utf8');
      return Number(/VmHWM:\s+(\d+) kB/.exec(status)[1]) / 1024;
    });
  return Math.round(Math.max(...(await Promise.all(peaks))));
}
