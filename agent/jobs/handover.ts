import type { ClaimAnswer, Ticket } from '../../protocol/jobs.ts';
import type { Connection } from '../config.ts';
import { persist, type Context } from '../context.ts';
import { messageOf } from '../errors.ts';
import { refusedWith } from '../hub.ts';
import { spoolerFor } from '../printers/connect.ts';
import { Busy, Rejection, type PrintOrder } from '../printers/spooler.ts';
import { backoff, type Lanes } from '../waiting.ts';
import type { Confirmation } from './confirmation.ts';
import type { Entry } from './journal.ts';
import { NOT_OURS, type Lease } from './lease.ts';
import { orderFor } from './order.ts';

/** How long a job waits for a printer that cannot be reached, as one that is waking up cannot. */
const UNREACHABLE_MS = 5 * 60_000;
const CLOSED = 'The hub closed the job before it was printed.';
const ON_HOLD = 'On hold until the hub allows printing again.';

interface ClaimedJob {
  ticket: Ticket;
  claim: ClaimAnswer;
  lease: Lease;
  confirmation: Confirmation;
  /** Writes the journal entry's `spooled` field. */
  recordSpooled: (spooled: Entry['spooled']) => Promise<void>;
}

/** Takes a claimed job to its spooler: in order, and only with a fresh confirmation from the hub. */
export class Handover {
  /** An error after which only the spooler can tell whether the document arrived. */
  sendError = '';
  #context: Context;
  #lanes: Lanes;
  #job: ClaimedJob;
  #isRecordedAsSpooled = false;

  constructor(context: Context, lanes: Lanes, job: ClaimedJob) {
    this.#context = context;
    this.#lanes = lanes;
    this.#job = job;
  }

  /** Returns once the spooler may have the document. A `Rejection` means that nothing printed. */
  async run(): Promise<void> {
    const { ticket, claim, lease, confirmation } = this.#job;
    const lanes = this.#lanes;
    const printerKey = `printer ${ticket.printer_ref}`;
    // Held jobs wait apart from the printer's queue, so that its other destinations still print.
    const holdKey = JSON.stringify([ticket.printer_ref, claim.destination]);

    if (lanes.isBusy(printerKey)) confirmation.invalidate();
    if (await lanes.run(printerKey, async () => !lanes.isBusy(holdKey) && this.#tryHandOver()))
      return;
    lease.update('accepted', ON_HOLD);
    await lanes.run(holdKey, async () => {
      for (;;) {
        lease.update('accepted', '');
        confirmation.invalidate();
        if (await lanes.run(printerKey, () => this.#tryHandOver())) return;
        lease.update('accepted', ON_HOLD);
        const wait = backoff(this.#context.signal, 100, 2000);
        do await wait();
        while (!(await this.#confirmJob()));
      }
    });
  }

  /** Whether the hub permits the hand-over at this moment. Throws if it has closed the job. */
  async #confirmJob(): Promise<boolean> {
    const { lease, confirmation } = this.#job;
    if (!lease.closed && !confirmation.isFresh()) {
      await confirmation.request(
        () => lease.report(),
        (response) => response !== undefined && !response.held,
      );
    }
    if (lease.closed) throw new Rejection(CLOSED);
    return confirmation.isFresh();
  }

  /**
   * Waits for a busy printer for as long as it takes, and for an unreachable one a while. False if
   * the hub holds the job or cannot be reached: nothing has been sent then.
   */
  async #tryHandOver(): Promise<boolean> {
    const { home, signal } = this.#context;
    const { ticket, lease, confirmation } = this.#job;
    const document = await this.#getDocument();
    if (!document) return false;
    const config = await persist(this.#context, ticket.job_id, () => home.config());
    const { order, connection } = orderFor(ticket, document, config);

    const wait = backoff(signal, 100, 2000);
    let heardAt = performance.now();
    while (!lease.closed) {
      signal.throwIfAborted();
      try {
        return await this.#trySend(order, connection);
      } catch (error) {
        if (error instanceof Rejection || this.#isRecordedAsSpooled) throw error;
        if (error instanceof Busy) heardAt = performance.now();
        if (performance.now() - heardAt > UNREACHABLE_MS) {
          throw new Rejection(`The printer cannot be reached: ${messageOf(error)}`);
        }
        lease.update('accepted', `Waiting for the printer: ${messageOf(error)}`);
      }
      confirmation.invalidate();
      await wait();
    }
    throw new Rejection(CLOSED);
  }

  /** The document, or nothing while the hub holds the job. */
  async #getDocument(): Promise<Buffer | undefined> {
    const { ticket, claim, lease } = this.#job;
    if (claim.document !== undefined) return Buffer.from(claim.document, 'base64');
    const download = () =>
      persist(this.#context, ticket.job_id, () =>
        this.#context.hub
          .request('GET', `/jobs/${ticket.job_id}/document`)
          .catch((error: unknown) => {
            if (refusedWith(error, 'paused', ...NOT_OURS)) return error.code;
            throw error;
          }),
      );
    let result = await download();
    // A hub that has rolled back to before the claim returns `job` until a report restores it.
    if (result === 'job' && (await lease.report())?.open) result = await download();
    if (Buffer.isBuffer(result)) return result;
    if (result === 'paused') return undefined;
    throw new Rejection(CLOSED);
  }

  async #trySend(order: PrintOrder, connection: Connection): Promise<boolean> {
    const spooler = await spoolerFor(connection);
    const handle = await spooler.prepare(order);
    const reportWithin = this.#job.claim.report_within;
    const spooled = { connection, handle, confirmed: false, reportWithin };
    const discardPrepared = async () => {
      // The journal goes first: after a crash, a folder printer's missing draft means "printed".
      await this.#recordSpooled(undefined);
      await spooler.cancel({ name: order.name, ...spooled }).catch(() => {});
    };

    let isConfirmed = false;
    try {
      // Waiting for the hub after the record would widen the span in which a crash leaves doubt.
      if (!(await this.#confirmJob())) return false;
      await this.#recordSpooled(spooled);
      // This sends no request unless the write was slow or the PC slept.
      isConfirmed = await this.#confirmJob();
      if (!isConfirmed) return false;
    } finally {
      if (!isConfirmed) await discardPrepared();
    }

    let sent;
    try {
      sent = await spooler.send(order, handle);
    } catch (error) {
      if (error instanceof Rejection || error instanceof Busy) {
        await discardPrepared();
        throw error;
      }
      this.sendError = messageOf(error);
      return true;
    }
    await this.#recordSpooled({ ...spooled, handle: sent, confirmed: true });
    return true;
  }

  async #recordSpooled(spooled: Entry['spooled']): Promise<void> {
    await this.#job.recordSpooled(spooled);
    this.#isRecordedAsSpooled = spooled !== undefined;
  }
}
