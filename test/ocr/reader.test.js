import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import test from 'ava';
import sharp from 'sharp';
import { engines } from '../../cli/engines/index.ts';
import { Reader } from '../../ocr/reader.ts';
import { cloudpaper } from '../support/instance.js';
import { until } from '../support/wait.js';
import { lines, pdf, png, save, scan, text } from './paper.js';

const SETTINGS = { page: 1, mode: 'text', lang: 'ja+en', capture: 'auto' };
const INVOICE = { path: 'samples/invoice.jpg', mime: 'image/jpeg', ...SETTINGS };

function start(t, options) {
  const reader = new Reader({ engines, size: 1, ...options });
  t.teardown(() => reader.close());
  return reader;
}

test('a bad file fails its page, and the reader carries on', async (t) => {
  const reader = start(t);
  const good = await pdf({ content: text('一枚目', 40, 40) });
  const cutShort = save('jpg', (await readFile(INVOICE.path)).subarray(0, 30_000));
  const requests = [save('pdf', '%PDF-1.7 and no more'), cutShort, { ...good, page: 2 }];
  for (const request of requests) {
    const page = await reader.readPage({ ...SETTINGS, ...request });
    t.deepEqual(page, { page: request.page ?? 1, status: 'failed', code: 'unsupported_document' });
  }
  t.like(await reader.readPage({ ...good, ...SETTINGS }), { text: '一枚目' });
});

test('a page that runs past its time fails with ocr_timeout', async (t) => {
  const page = await start(t, { pageTimeoutMs: 1 }).readPage(INVOICE);
  t.like(page, { status: 'failed', code: 'ocr_timeout' });
});

test('an abort rejects with its reason', async (t) => {
  const signal = AbortSignal.abort(new Error('No longer wanted'));
  await t.throwsAsync(start(t).readPage(INVOICE, { signal }), { message: 'No longer wanted' });
});

test('with no engine a scan is unavailable, and a text layer is still read', async (t) => {
  const reader = start(t, { engines: { provide: () => Promise.reject(new Error('Offline')) } });
  await t.throwsAsync(reader.engineName(), { message: 'Offline' });
  t.like(await reader.readPage(INVOICE), { status: 'failed', code: 'ocr_unavailable' });
  const layered = { ...(await pdf({ content: text('一枚目', 40, 40) })), ...SETTINGS };
  t.like(await reader.readPage(layered), { status: 'done', text: '一枚目' });
});

test('an engine that does not load is unavailable, and its error is reported', async (t) => {
  const setup = { name: 'pp-ocrv6-small', runtime: '/missing', models: '/missing' };
  const reader = start(t, { engines: { provide: async () => setup } });
  const errors = [];
  const page = await reader.readPage(INVOICE, { onError: (error) => errors.push(error) });
  t.like(page, { status: 'failed', code: 'ocr_unavailable' });
  t.like(errors, [{ cause: { code: 'ENOENGINE' } }]);
});

test('a TypeError in an engine is ocr_failed, and is reported', async (t) => {
  const reader = start(t, { engines: { provide: async () => ({ name: 'tesseract' }) } });
  const errors = [];
  const page = await reader.readPage(INVOICE, { onError: (error) => errors.push(error) });
  t.like(page, { status: 'failed', code: 'ocr_failed' });
  t.like(errors, [{ cause: { name: 'TypeError' } }]);
});

test('an idle child closes its document', async (t) => {
  const file = await pdf({ content: text('一枚目', 40, 40) });
  await start(t).readPage({ ...file, ...SETTINGS });
  const findOpenFiles = () =>
    spawnSync('sh', ['-c', `ls -l $(pgrep -P ${process.pid} | sed 's,.*,/proc/&/fd,')`]).stdout;
  await until(() => !findOpenFiles().includes(file.path), { seconds: 10, everyMs: 250 });
  t.pass();
});

test('every page of a long PDF is read', async (t) => {
  const numbers = Array.from({ length: 40 }, (_, index) => index + 1);
  const file = await pdf(...numbers.map((page) => ({ content: text(`${page}枚目`, 40, 40) })));
  const reader = start(t);
  for (const page of numbers) {
    t.like(await reader.readPage({ ...file, ...SETTINGS, page }), { text: `${page}枚目` });
  }
});

test('each page of a TIFF is read', async (t) => {
  const pages = [];
  for (const words of ['一枚目のファックスです', '二枚目のファックスです']) {
    pages.push(await (await scan({ content: text(words, 20, 20), height: 80 })).png().toBuffer());
  }
  const tiff = save(
    'tif',
    await sharp(pages, { join: { animated: true } })
      .tiff()
      .toBuffer(),
  );
  const reader = start(t);
  t.is(await reader.countPages(tiff), 2);
  t.like(await reader.readPage({ ...tiff, ...SETTINGS, page: 2 }), {
    text: '二枚目のファックスです',
  });
});

test('Tesseract, the fallback, reads the ruled rows of the sample invoice', async (t) => {
  const setup = { ...(await engines.provide('jpn_vert')), languages: ['jpn', 'eng'] };
  const reader = start(t, { engines: { provide: async () => setup } });
  const page = await reader.readPage(INVOICE);
  t.is(page.engine, 'tesseract');
  for (const words of ['みほん工業株式会社', 'T7123456789012', '¥126,720', 'トナーカートリッジ']) {
    t.true(page.text.includes(words), `${words} is not in\n${page.text}`);
  }
});

test('another language goes to Tesseract, and an unknown one is named', async (t) => {
  const reader = start(t);
  const words = ['Wir danken Ihnen sehr', 'und liefern die Ware morgen'];
  const file = await png(await scan({ content: lines(words, 40, 40), height: 150 }));
  const page = await reader.readPage({ ...file, ...SETTINGS, lang: 'deu' });
  t.is(page.engine, 'tesseract');
  t.deepEqual(page.text.split(/\s+/), words.join(' ').split(' '));
  await t.throwsAsync(reader.engineName('ja+klingon'), { message: /no language "klingon"/ });
});

test('cloudpaper read answers for each file in order, and goes on past bad ones', async (t) => {
  const three = await pdf(
    ...['一', '二', '三'].map((n) => ({ content: text(`${n}枚目`, 40, 40) })),
  );
  const files = [three.path, 'no-such-file.pdf', 'LICENSE', (await pdf({ content: '' })).path];
  const { lines: results, code } = await cloudpaper(['read', '--json', '--mode', 'text', ...files]);
  t.is(code, 1);
  t.deepEqual(
    results.map(({ file }) => file),
    files,
  );
  t.like(results, [
    { status: 'done', pages_total: 3, pages_done: 3, text: '一枚目\n\n二枚目\n\n三枚目' },
    { status: 'failed', code: 'unsupported_document', message: 'There is no such file.' },
    { status: 'failed', code: 'unsupported_document' },
    { status: 'unreadable', code: 'unreadable', pages_total: 1, pages_done: 0 },
  ]);
});

test('a models folder that lacks its files is an error, not a quiet fallback', async (t) => {
  const env = { CLOUDPAPER_MODELS: 'samples' };
  const { stderr, code } = await cloudpaper(['read', INVOICE.path], { env });
  t.is(code, 1);
  t.regex(stderr, /CLOUDPAPER_MODELS is .*samples, which lacks PP-OCRv6_small_det_onnx/);
});
