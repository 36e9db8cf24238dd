import { randomBytes } from 'node:crypto';
import { ClaimAnswer, verifyTicket } from '../../protocol/jobs.ts';
import { persist, type Context } from '../context.ts';
import { refusedWith } from '../hub.ts';
import { Rejection } from '../printers/spooler.ts';
import type { Lanes } from '../waiting.ts';
import { Confirmation } from './confirmation.ts';
import type { FinishedJobs } from './finished.ts';
import { follow } from './follow.ts';
import { Handover } from './handover.ts';
import { journalOf, type Entry, type Outcome } from './journal.ts';
import { Lease, NOT_OURS, sendReport } from './lease.ts';

const MAX_SENDS = 5;

/** One job, from its announcement (or its journal entry, after a restart) to its last report. */
export class Job {
  #context: Context;
  #lanes: Lanes;
  #finishedJobs: FinishedJobs;
  #id: string;
  #entry: Entry = { token: randomBytes(16).toString('base64url') };
  #lease: Lease | undefined;
  #confirmation = new Confirmation();
  #sendProblem = '';

  constructor(context: Context, lanes: Lanes, finishedJobs: FinishedJobs, id: string) {
    this.#context = context;
    this.#lanes = lanes;
    this.#finishedJobs = finishedJobs;
    this.#id = id;
  }

  async run(): Promise<void> {
    const { home, hub, activity } = this.#context;
    await this.#lanes.run('journal', async () => {
      const entry =
        (await journalOf(home).get(this.#id)) ?? (await this.#finishedJobs.get(this.#id));
      if (entry) this.#entry = entry;
      else await this.#record({});
    });
    try {
      const outcome = this.#entry.outcome ?? (await this.#print());
      if (outcome) {
        await this.#record({ outcome });
        const report = { token: this.#entry.token, ...outcome };
        await this.#persist(() => sendReport(hub, this.#id, report));
        activity.note(this.#id, `${outcome.state} ${outcome.detail}`);
      }
    } finally {
      this.#lease?.end();
    }
    if (this.#entry.outcome) await this.#finishedJobs.add(this.#id);
    else await journalOf(home).delete(this.#id);
  }

  /** The outcome, or nothing if the hub would not hand the job out. */
  async #print(): Promise<Outcome | undefined> {
    for (let sends = 0; sends < MAX_SENDS; sends++) {
      if (!this.#entry.spooled) {
        const claim = await this.#persist(() => this.#lanes.run('claim', () => this.#claim()));
        if (!claim) return undefined;
        try {
          await this.#accept(claim);
        } catch (error) {
          if (!(error instanceof Rejection)) throw error;
          return { state: 'refused', detail: error.message };
        }
      }
      const { connection, handle, confirmed, reportWithin } = this.#entry.spooled!;
      const receipt = { name: this.#id, handle, confirmed };
      const lease = this.#leaseFor(reportWithin);
      const { state, detail } = await follow(connection, receipt, lease, this.#context.signal);
      if (state === 'done') return { state, detail };
      if (state === 'failed') return { state, detail: `${detail} ${this.#sendProblem}` };
      await this.#record({ spooled: undefined });
    }
    return { state: 'failed', detail: `The printer never took the job. ${this.#sendProblem}` };
  }

  async #claim(): Promise<ClaimAnswer | undefined> {
    const { token } = this.#entry;
    try {
      return await this.#confirmation.request(
        () => this.#context.hub.call('POST', `/jobs/${this.#id}/claim`, { token }, ClaimAnswer),
        () => true,
      );
    } catch (error) {
      if (!refusedWith(error, ...NOT_OURS)) throw error;
      this.#context.activity.note(this.#id, `not printed: ${error.message}`);
      return undefined;
    }
  }

  /** Checks a claimed job, and hands it to its printer after those that came before it. */
  async #accept(claim: ClaimAnswer): Promise<void> {
    const { signing_keys, tenant, device_id } = this.#context.hub.identity;
    const expected = { job_id: this.#id, tenant, device_id, token: this.#entry.token };
    const ticket = verifyTicket(claim.ticket, signing_keys, expected);
    if (!ticket) throw new Rejection("The job does not carry the hub's signature for this PC.");

    const lease = this.#leaseFor(claim.report_within);
    lease.update('accepted', '');
    const handover = new Handover(this.#context, this.#lanes, {
      ticket,
      claim,
      lease,
      confirmation: this.#confirmation,
      recordSpooled: (spooled) => this.#record({ spooled }),
    });
    await handover.run();
    this.#sendProblem = handover.sendError || this.#sendProblem;
  }

  #leaseFor(reportWithin: number): Lease {
    const job = { id: this.#id, token: this.#entry.token };
    return (this.#lease ??= new Lease(this.#context, job, reportWithin));
  }

  async #record(change: Partial<Entry>): Promise<void> {
    const entry = { ...this.#entry, ...change };
    await journalOf(this.#context.home).set(this.#id, entry);
    this.#entry = entry;
  }

  #persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    return persist(this.#context, this.#id, attempt);
  }
}
