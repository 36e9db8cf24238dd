import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import type { PrinterStatus } from '../../../protocol/printers.ts';
import { messageOf } from '../../errors.ts';
import { powershell } from '../../powershell.ts';
import { Lanes } from '../../waiting.ts';
import { paperSize } from '../paper.ts';
import { LOST, Rejection } from '../spooler.ts';
import type { PrintOrder, Progress, Receipt, Spooler } from '../spooler.ts';
import { CANCEL, FAX, PRINT, SNAPSHOT } from './scripts.ts';

const Snapshot = z.object({
  status: z.number(),
  error: z.number(),
  paused: z.boolean(),
  offline: z.boolean(),
  jobs: z.array(z.object({ name: z.string(), flags: z.number() })),
});
type Snapshot = z.output<typeof Snapshot>;

const JOB_FLAG = { deleting: 0x4, printed: 0x80, deleted: 0x100, complete: 0x1000 };
const DUPLEX = { off: 'Simplex', 'long-edge': 'Vertical', 'short-edge': 'Horizontal' };
/** Win32_Printer's DetectedErrorState, for those that stop the printer. */
const ERRORS: Record<number, string> = {
  4: 'media-empty',
  6: 'toner-empty',
  7: 'door-open',
  8: 'media-jam',
  10: 'other',
  11: 'output-area-full',
};
const RENDER_MS = 30 * 60_000;

export function statusIn({ status, error, paused, offline }: Snapshot): PrinterStatus {
  if (offline || status === 7 || error === 9) return { state: 'offline', reasons: [] };
  const reason = paused ? 'paused' : ERRORS[error];
  if (reason) return { state: 'stopped', reasons: [reason] };
  if (status === 6) return { state: 'stopped', reasons: [] };
  return { state: status === 4 ? 'printing' : 'idle', reasons: [] };
}

/** Windows drops a job from its queue once it has printed, and keeps no history. */
export function progressIn({ jobs }: Snapshot, { name, confirmed }: Receipt): Progress {
  const job = jobs.find((other) => other.name === name);
  if (job && !(job.flags & (JOB_FLAG.printed | JOB_FLAG.complete))) {
    return job.flags & (JOB_FLAG.deleting | JOB_FLAG.deleted)
      ? { state: 'failed', detail: 'The job was deleted from the Windows queue.' }
      : { state: 'printing', detail: '' };
  }
  // Pages print while later ones are still being drawn, so an unconfirmed job may be cut short.
  return confirmed ? { state: 'done', detail: '' } : LOST;
}

/** A printer installed in Windows, or for faxes the Windows fax service. */
export class WindowsSpooler implements Spooler {
  #queue: string;
  #lanes = new Lanes();
  #nextSnapshot: Promise<Snapshot> | undefined;

  constructor(queue: string) {
    this.#queue = queue;
  }

  async status(): Promise<PrinterStatus> {
    return statusIn(await this.#snapshot());
  }

  async prepare(order: PrintOrder): Promise<string> {
    await this.#run(order, { check: true }).catch((cause) => {
      throw new Rejection(messageOf(cause), { cause });
    });
    return '';
  }

  async send(order: PrintOrder): Promise<string> {
    await this.#run(order, { check: false });
    return '';
  }

  async progress(receipt: Receipt): Promise<Progress> {
    return progressIn(await this.#snapshot(), receipt);
  }

  async cancel({ name }: Receipt): Promise<void> {
    await powershell(CANCEL, { name });
  }

  /** PowerShell is slow to start, so all who ask before it next starts share one run. */
  #snapshot(): Promise<Snapshot> {
    this.#nextSnapshot ??= this.#lanes.run('snapshot', async () => {
      this.#nextSnapshot = undefined;
      return Snapshot.parse(JSON.parse(await powershell(SNAPSHOT, { queue: this.#queue })));
    });
    return this.#nextSnapshot;
  }

  async #run(order: PrintOrder, { check }: { check: boolean }): Promise<void> {
    const { name, copies, faxTo, profile } = order;
    const size = profile.paper ? paperSize(profile.paper) : undefined;
    const hundredthsOfInch = (mm: number) => Math.round(mm / 0.254);
    const folder = await mkdtemp(join(tmpdir(), 'cloudpaper-'));
    const input = {
      queue: this.#queue,
      file: join(folder, 'job.pdf'),
      name,
      copies,
      faxTo,
      check,
      exact: order.kind === 'label',
      paper: size && { width: hundredthsOfInch(size.width), height: hundredthsOfInch(size.height) },
      duplex: profile.duplex && DUPLEX[profile.duplex],
      color: profile.color,
      tray: profile.tray,
    };
    try {
      await writeFile(input.file, order.document);
      await powershell(faxTo ? FAX : PRINT, input, RENDER_MS);
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}
