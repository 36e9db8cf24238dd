import type { PrinterStatus } from '../../../protocol/printers.ts';
import { LOST, Rejection } from '../spooler.ts';
import type { PrintOrder, Progress, Receipt, Spooler } from '../spooler.ts';
import { call, NotFound, OPERATION, type Endpoint } from './client.ts';
import type { Attributes, Received } from './codec.ts';
import { CAPABILITIES, jobAttributes } from './settings.ts';

const JOB = { pending: 3, held: 4, processing: 5, stopped: 6, canceled: 7, completed: 9 };
const PRINTER_STATES: Record<number, PrinterStatus['state']> = {
  3: 'idle',
  4: 'printing',
  5: 'stopped',
};
const JOB_FIELDS: Attributes = {
  'requested-attributes': [
    'keyword',
    'job-id',
    'job-name',
    'job-state',
    'job-state-reasons',
    'job-state-message',
    'job-printer-state-message',
    'time-at-processing',
  ],
};
const PDF: Attributes = { 'document-format': ['mimeType', 'application/pdf'] };
const AWAITING_DOCUMENT = /job-incoming|job-data-insufficient/;
const BROKEN = /completed-with-errors|document-(format|unprintable)-error|cups-filter-crashed/;

const stateOf = (job: Received) => Number(job.get('job-state')?.[0]);
const idOf = (job: Received | undefined) => String(job?.get('job-id')?.[0] ?? '');
const target = (id: string): Attributes => ({ 'job-id': ['integer', Number(id)] });

function words(attributes: Received, ...names: string[]): string[] {
  const values = names.flatMap((name) => attributes.get(name) ?? []);
  return values.filter((value) => value && value !== 'none').map(String);
}

/** A printer or a CUPS queue, spoken to in IPP. A handle is the spooler's job id. */
export class IppSpooler implements Spooler {
  #endpoint: Endpoint;
  /** From `prepare`, so that no query of the printer delays `send` past the hub's confirmation. */
  #preparedAttributes = new WeakMap<PrintOrder, Attributes>();

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  async status(): Promise<PrinterStatus> {
    const printer = await this.#printer([
      'printer-state',
      'printer-state-reasons',
      'printer-is-accepting-jobs',
    ]);
    const reasons = words(printer, 'printer-state-reasons');
    if (printer.get('printer-is-accepting-jobs')?.[0] === false) {
      return { state: 'stopped', reasons: [...reasons, 'not-accepting-jobs'] };
    }
    const state = PRINTER_STATES[Number(printer.get('printer-state')?.[0])] ?? 'unknown';
    return { state, reasons };
  }

  /** Creates an empty job where the printer can, so that its id is known before anything prints. */
  async prepare(order: PrintOrder): Promise<string> {
    const printer = await this.#capabilities();
    const job = jobAttributes(order, printer);
    this.#preparedAttributes.set(order, job);
    if (!printer.get('operations-supported')?.includes(OPERATION.createJob)) return '';
    const name: Attributes = { 'job-name': ['name', order.name] };
    const [created] = await call(this.#endpoint, OPERATION.createJob, name, { job });
    if (!idOf(created)) throw new Error('The printer gave the job no id.');
    return idOf(created);
  }

  async send(order: PrintOrder, handle: string): Promise<string> {
    const { document } = order;
    if (handle) {
      const last: Attributes = { ...target(handle), ...PDF, 'last-document': ['boolean', true] };
      await call(this.#endpoint, OPERATION.sendDocument, last, { document });
      return handle;
    }
    const job = this.#preparedAttributes.get(order);
    const named: Attributes = { 'job-name': ['name', order.name], ...PDF };
    const [created] = await call(this.#endpoint, OPERATION.printJob, named, { job, document });
    return idOf(created);
  }

  async progress(receipt: Receipt): Promise<Progress> {
    const job = await this.#find(receipt);
    if (!job) return LOST;
    const state = stateOf(job);
    const reasons = words(job, 'job-state-reasons').join();
    const detail = words(job, 'job-state-message', 'job-printer-state-message').join('; ');
    const failed: Progress = {
      state: 'failed',
      detail: `The printer ended the job: ${[reasons, detail].filter(Boolean).join('; ')}`,
    };

    if (state === JOB.completed)
      return BROKEN.test(reasons) ? failed : { state: 'done', detail: '' };
    if (state >= JOB.canceled) {
      const neverStarted = job.get('time-at-processing')?.[0] === null;
      return neverStarted && !receipt.confirmed ? { state: 'unsent', detail: '' } : failed;
    }
    // Neither will ever end by itself. Once it is cancelled, the next look tells what printed.
    const abandoned = !receipt.confirmed && state <= JOB.held && AWAITING_DOCUMENT.test(reasons);
    if (abandoned) await this.#cancel(job);
    if (state === JOB.stopped && BROKEN.test(reasons)) {
      await this.#cancel(job);
      return failed;
    }
    return { state: 'printing', detail: '' };
  }

  async cancel(receipt: Receipt): Promise<void> {
    const job = await this.#find(receipt);
    if (job && stateOf(job) < JOB.canceled) await this.#cancel(job);
  }

  async #cancel(job: Received): Promise<void> {
    try {
      await call(this.#endpoint, OPERATION.cancelJob, target(idOf(job)));
    } catch (error) {
      // The job has ended meanwhile, or is too far along.
      if (!(error instanceof Rejection)) throw error;
    }
  }

  /** Unless it is asked about PDF, a printer answers for its default format (RFC 8011, 4.2.5.1). */
  #capabilities(): Promise<Received> {
    return this.#printer(['operations-supported', ...CAPABILITIES], PDF);
  }

  async #printer(names: string[], about?: Attributes): Promise<Received> {
    const [printer] = await call(this.#endpoint, OPERATION.getPrinterAttributes, {
      'requested-attributes': ['keyword', ...names],
      ...about,
    });
    return printer ?? new Map();
  }

  async #find({ name, handle }: Receipt): Promise<Received | undefined> {
    if (!handle) {
      // In this order, a job that ends between the two questions is still found.
      return (await this.#search(name, 'not-completed')) ?? this.#search(name, 'completed');
    }
    try {
      const query = { ...target(handle), ...JOB_FIELDS };
      const [job] = await call(this.#endpoint, OPERATION.getJobAttributes, query);
      // A printer that was switched off counts from 1 again, so the id may be another's by now.
      return (job?.get('job-name')?.[0] ?? name) === name ? job : undefined;
    } catch (error) {
      if (error instanceof NotFound) return undefined;
      throw error;
    }
  }

  async #search(name: string, which: string): Promise<Received | undefined> {
    const query: Attributes = { 'which-jobs': ['keyword', which], ...JOB_FIELDS };
    const jobs = await call(this.#endpoint, OPERATION.getJobs, query);
    // An earlier attempt at the same job has the same name.
    return jobs
      .filter((job) => job.get('job-name')?.[0] === name)
      .sort((a, b) => Number(idOf(b)) - Number(idOf(a)))[0];
  }
}
