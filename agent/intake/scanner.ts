import { mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { MAX_FILE_BYTES, MAX_FILE_PAGES } from '../../protocol/intake.ts';
import { sha256 } from '../../protocol/keys.ts';
import type { ScannerConfig } from '../config.ts';
import { writeDurably } from '../disk.ts';
import type { Home } from '../home.ts';
import { writePdf, type Page } from '../pdf.ts';
import { outputOf, runProgram } from '../programs.ts';
import type { Watched } from './watcher.ts';

const FEEDER = /adf|feeder|duplex/i;
/** scanimage exits with SANE's status, and a stack ends with this one. */
const FEEDER_EMPTY = 7;
const SHEET_MS = 3 * 60_000;
const STACK_MS = 60 * 60_000;
const PNM_HEADER = /^P(?:(4) (\d+) (\d+)|([56]) (\d+) (\d+) (255|65535)) /;

/** The folder where a scanner's documents wait until the hub has them. */
export async function outboxOf(home: Home, { name, inbox }: ScannerConfig): Promise<Watched> {
  const path = join(home.path, 'scans', sha256(name).slice(0, 16));
  await mkdir(path, { recursive: true, mode: 0o700 });
  return { name, path, inbox, kind: 'scan', settle: 0, after: 'delete' };
}

export function listScanners(): Promise<string> {
  return outputOf('scanimage', ['--formatted-device-list=%d\t%v %m%n']);
}

async function pageFrom(pnm: Buffer, dpi: number): Promise<Page> {
  const header = pnm.toString('latin1', 0, 200).replace(/#.*\n/g, '').replace(/\s/g, ' ');
  const fields = PNM_HEADER.exec(header)?.slice(1).filter(Boolean).map(Number);
  const [format, width, height, maximum] = fields ?? [];
  if (!width || !height) throw new Error('scanimage did not write a PNM image.');

  const bits = Math.log2((maximum ?? 1) + 1);
  const colors = format === 6 ? 3 : 1;
  const pixels = pnm.subarray(-Math.ceil((width * colors * bits) / 8) * height);
  const entries = [
    `/ColorSpace /Device${colors === 3 ? 'RGB' : 'Gray'} /BitsPerComponent ${bits}`,
    // In a PNM of one bit, 1 is black.
    bits === 1 ? '/Decode [1 0]' : '',
    '/Filter /FlateDecode',
  ].join(' ');
  const image = { width, height, entries, data: await promisify(deflate)(pixels) };
  const size = { width: (width / dpi) * 72, height: (height / dpi) * 72 };
  const content = `${size.width.toFixed(2)} 0 0 ${size.height.toFixed(2)} 0 0 cm /Image Do`;
  return { ...size, content, image };
}

/** Splits a stack into as few documents as the hub's limit on size allows. */
function documentsOf(pages: Page[]): Page[][] {
  const documents: Page[][] = [];
  let room = 0;
  for (const page of pages) {
    const size = page.image!.data.length + 1024;
    if (size > room) {
      documents.push([]);
      room = MAX_FILE_BYTES;
    }
    documents.at(-1)!.push(page);
    room -= size;
  }
  return documents;
}

/** Scans the glass, or all that is in the feeder, into the scanner's outbox. Returns the pages. */
export async function scan(home: Home, scanner: ScannerConfig): Promise<number> {
  const { device, resolution, mode, source } = scanner;
  const feeder = FEEDER.test(source ?? '');
  const outbox = (await outboxOf(home, scanner)).path;
  const cwd = await mkdtemp(join(outbox, '.pages-'));
  try {
    const args = [
      `--device-name=${device}`,
      '--format=pnm',
      '--batch=%04d.pnm',
      `--batch-count=${feeder ? MAX_FILE_PAGES : 1}`,
      ...(source ? [`--source=${source}`] : []),
      ...(mode ? [`--mode=${mode}`] : []),
      `--resolution=${resolution}`,
    ];
    const timeoutMs = feeder ? STACK_MS : SHEET_MS;
    const { status, stderr } = await runProgram('scanimage', args, { cwd, timeoutMs });
    const names = (await readdir(cwd)).filter((name) => name.endsWith('.pnm')).sort();
    if ((status !== 0 && status !== FEEDER_EMPTY) || names.length === 0) {
      const said = stderr.match(/^scanimage: .*/gm)?.at(-1) ?? 'the scanner took too long';
      throw new Error(`Nothing was sent. The scan stopped after ${names.length} pages: ${said}`);
    }

    const dpi = Number(
      /rounded value of resolution .* to ([\d.]+)/.exec(stderr)?.[1] ?? resolution,
    );
    const pages = [];
    for (const name of names) pages.push(await pageFrom(await readFile(join(cwd, name)), dpi));
    const time = new Date().toISOString().replace(/[-:.]/g, '');
    for (const [index, document] of documentsOf(pages).entries()) {
      const name = `scan-${time}${index > 0 ? `-${index + 1}` : ''}.pdf`;
      await writeDurably(join(outbox, name), writePdf(document));
    }
    return pages.length;
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
