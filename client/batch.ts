import { randomUUID } from 'node:crypto';
import type { Abortable, CloudPaper } from './client.ts';
import { CloudPaperError } from './errors.ts';
import { loadFile, type NamedBytes } from './form.ts';
import { sha256 } from './hash.ts';
import type { Job, PrintOrder } from './routes.ts';

/** Enough to keep a printer busy. It leaves the PC's queue to others, and little to expire. */
const JOBS_AHEAD = 5;

export type BatchOrder = Omit<PrintOrder, 'batch_id'>;

export interface BatchOptions extends Abortable {
  /** Run a batch again under the same id, and only what it has not yet printed is sent. */
  batchId?: string;
}

/** `job` has ended, in any state. `error` says why the order never became one. */
export type BatchResult<Order> =
  { order: Order; job: Job; error?: undefined } | { order: Order; job?: undefined; error: Error };

type Sent<Order> = { order: Order; id: string } | { order: Order; error: Error };

/**
 * Prints in order, as fast as the budgets and the printer allow, and yields a result for each order.
 * If the rest cannot be printed either, it yields what was sent and then throws.
 */
export async function* printBatch<Order extends BatchOrder>(
  paper: CloudPaper,
  orders: Iterable<Order> | AsyncIterable<Order>,
  { batchId = randomUUID(), signal }: BatchOptions = {},
): AsyncGenerator<BatchResult<Order>> {
  const batch = new Batch(paper, batchId, signal);
  const sent: Sent<Order>[] = [];

  async function settle(entry: Sent<Order>): Promise<BatchResult<Order>> {
    if ('error' in entry) return entry;
    return { order: entry.order, job: await paper.waitForJob(entry.id, { signal }) };
  }

  try {
    for await (const order of orders) {
      if (sent.length === JOBS_AHEAD) {
        const result = await settle(sent.shift()!);
        yield result;
        if (result.job?.state === 'expired') throw pcIsAway();
      }
      sent.push(await batch.send(order));
    }
  } catch (error) {
    for (const entry of sent) yield await settle(entry);
    throw error;
  }
  for (const entry of sent) yield await settle(entry);
}

class Batch {
  readonly #paper: CloudPaper;
  readonly #id: string;
  readonly #signal?: AbortSignal;
  readonly #seen = new Map<string, number>();

  constructor(paper: CloudPaper, id: string, signal?: AbortSignal) {
    this.#paper = paper;
    this.#id = id;
    this.#signal = signal;
  }

  async send<Order extends BatchOrder>(order: Order): Promise<Sent<Order>> {
    const file = await loadFile(order.file).catch((error: Error) => error);
    if (file instanceof Error) return { order, error: file };
    try {
      const request_id = order.request_id || this.#requestId(order, file);
      return { order, id: await this.#submit({ origin: 'batch', ...order, file, request_id }) };
    } catch (error) {
      if (concernsOneOrder(error)) return { order, error };
      throw error;
    }
  }

  /** By content, not by place in the list, so that a second run may have another list. */
  #requestId({ destination, fax_to = '' }: BatchOrder, { bytes }: NamedBytes) {
    const what = sha256(JSON.stringify([this.#id, destination, fax_to, sha256(bytes)]));
    const nth = (this.#seen.get(what) ?? 0) + 1;
    this.#seen.set(what, nth);
    return sha256(`${what} ${nth}`);
  }

  async #submit(order: PrintOrder): Promise<string> {
    const options = { pace: true, signal: this.#signal };
    const { id, state } = await this.#paper.print({ ...order, batch_id: this.#id }, options);
    if (state !== 'expired') return id;
    // An earlier run's job that no PC ever took. Every run names its successor alike.
    return this.#submit({ ...order, request_id: sha256(`after ${id}`), allow_repeat: true });
  }
}

function concernsOneOrder(error: unknown): error is CloudPaperError {
  if (!(error instanceof CloudPaperError)) return false;
  const { status, code, retryAfter } = error;
  const overAnyBudget = status === 429 && code?.startsWith('budget_') && retryAfter === undefined;
  return (
    status === 413 ||
    status === 422 ||
    code === 'duplicate' ||
    code === 'fax_number_limit' ||
    overAnyBudget === true
  );
}

function pcIsAway() {
  return new CloudPaperError(
    'The PC does not pick up jobs, so the rest of the batch was not sent.',
    {
      code: 'expired',
    },
  );
}
