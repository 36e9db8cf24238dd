import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { cached } from '../../bin/setup/cache.js';
import { runInstaller, step } from '../../bin/setup/step.js';
import { engines } from '../../cli/engines/index.ts';

const REQUIREMENTS = join(import.meta.dirname, 'requirements.txt');
const CORES = availableParallelism();

/** Each peer takes `{path, language}` for every page, and gives their texts in order. */
export async function providePeers(scratch) {
  const venv = await provideVenv('reading-peers', REQUIREMENTS);
  const tesseract = await engines.provide('jpn_vert');
  const env = {
    ...process.env,
    PATH: [join(venv, 'bin'), dirname(tesseract.program), process.env.PATH].join(delimiter),
    TESSDATA_PREFIX: tesseract.data,
    OMP_THREAD_LIMIT: '1',
    ORT_DISABLE_TELEMETRY: '1',
  };
  const run = async (program, args) =>
    (await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 28 })).stdout;

  const paddlePeer = (name) => async (pages) => {
    const script = join(import.meta.dirname, 'paddle_peer.py');
    return JSON.parse(await run('python', [script, name, ...pages.map(({ path }) => path)]));
  };
  return {
    RapidOCR: paddlePeer('rapidocr'),
    'faster-paddle': paddlePeer('faster-paddle'),
    Tesseract: (pages) => withTesseract(pages, run),
    OCRmyPDF: (pages) => withOcrmypdf(pages, run, scratch),
  };
}

/** A Python environment in the cache folder, with the packages in the file `requirements`. */
export async function provideVenv(name, requirements) {
  return cached(name, await readFile(requirements, 'utf8'), (folder) =>
    step('Installing the peers from PyPI (first time only)', async () => {
      const cure = 'The peers need Python 3.11 or later, with venv, and PyPI.';
      await runInstaller('python3', ['-m', 'venv', folder], { cure });
      await runInstaller(join(folder, 'bin/pip'), ['install', '-r', requirements], { cure });
    }),
  );
}

/** The page segmentation mode that made the fewest errors for each language. */
const MODES = { jpn: '3', jpn_vert: '3', eng: '6' };

async function withTesseract(pages, run) {
  const texts = [];
  const queue = pages.entries();
  async function work() {
    for (const [index, { path, language }] of queue) {
      const options = ['-l', language, '--psm', MODES[language]];
      texts[index] = await run('tesseract', [path, 'stdout', ...options]);
    }
  }
  await Promise.all(Array.from({ length: CORES }, work));
  return texts;
}

/** One PDF for each language, so that it starts seldom and keeps every core busy. */
async function withOcrmypdf(pages, run, scratch) {
  const texts = new Map();
  for (const [language, group] of Map.groupBy(pages, (page) => page.language)) {
    const [input, output, sidecar] = ['in.pdf', 'out.pdf', 'txt'].map((end) =>
      join(scratch, `${language}.${end}`),
    );
    await run('img2pdf', ['--imgsize', '200dpi', '-o', input, ...group.map(({ path }) => path)]);
    await run('ocrmypdf', [
      ...['-l', language, '--tesseract-pagesegmode', MODES[language], '--jobs', String(CORES)],
      ...['--output-type', 'pdf', '--optimize', '0', '--sidecar', sidecar, input, output],
    ]);
    const read = (await readFile(sidecar, 'utf8')).split('\f');
    for (const [index, page] of group.entries()) texts.set(page, read[index]);
  }
  return pages.map((page) => texts.get(page));
}
