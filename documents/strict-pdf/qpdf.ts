import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { HostError, throwIfHostFailed } from '../internal-errors.ts';
import { PdfObjects, type QpdfJson } from './objects.ts';
import { Shell } from './shell.ts';

// Every `path` here must be absolute, so that qpdf cannot take it for an option.

export interface Report {
  /** qpdf met an error, as opposed to warnings, or crashed. */
  failed: boolean;
  /** Warnings and errors. They may quote the file. */
  messages: string[];
}

const OK = 0;
const WARNINGS = 3;
const DUMP = ['--json=2', '--json-key=qpdf'];
const DATA_LINE = '"data": "';

// One each, so that they run side by side.
const [checker, dumper] = [new Shell(), new Shell()];

/** Parses every object and page, and decodes every stream. */
export async function checkSyntax(path: string): Promise<Report> {
  const { status, stderr } = await checker.run('qpdf', [path, '--check']);
  return reportOf(path, status, stderr);
}

/** Every object, those inside object streams included. `withData` adds each stream as it is stored. */
export async function readObjects(
  path: string,
  withData: boolean,
): Promise<Report & { pdf?: PdfObjects }> {
  const data = withData ? ['--json-stream-data=inline', '--decode-level=none'] : [];
  const { status, stdout, stderr } = await dumper.run('qpdf', [
    path,
    ...DUMP,
    ...data,
    '/dev/stdout',
  ]);
  const report = reportOf(path, status, stderr);
  if (report.failed) return report;
  const json = stdout.toString();
  // qpdf does not check its last write, so a full disk can go unreported.
  if (!json.endsWith('\n}\n')) throw new HostError('ENOSPC', 'The output of qpdf is truncated');
  return { ...report, pdf: new PdfObjects(JSON.parse(json) as QpdfJson) };
}

/** Decodes the given streams one at a time, and gives the first thing that `find` finds. */
export async function searchStreams<Found>(
  path: string,
  references: string[],
  find: (data: string) => Found | undefined,
): Promise<Report & { found?: Found }> {
  const options = [
    ...DUMP,
    '--json-stream-data=inline',
    '--decode-level=specialized',
    // With no object named, qpdf would decode them all.
    '--json-object=trailer',
    ...references.map((reference) => `--json-object=${reference.split(' ', 2).join(',')}`),
  ];
  // Options go through standard input, since a long document needs more than a command line holds.
  const child = spawn('qpdf', [path, '@-']);
  // If qpdf stops before reading them, its exit status says so.
  child.stdin.on('error', () => {}).end(options.join('\n'));

  let found: Found | undefined;
  createInterface({ input: child.stdout }).on('line', (indented) => {
    const line = indented.trimStart();
    if (!line.startsWith(DATA_LINE)) return;
    found ??= find(Buffer.from(line.slice(DATA_LINE.length), 'base64').toString('latin1'));
  });
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (child.exitCode !== OK) throwIfHostFailed('qpdf', { signal: child.signalCode, stderr });
  return { ...reportOf(path, child.exitCode, stderr), found };
}

function reportOf(path: string, status: number | null, stderr: string): Report {
  return {
    failed: status !== OK && status !== WARNINGS,
    messages: stderr.replaceAll(path, '').split('\n'),
  };
}
