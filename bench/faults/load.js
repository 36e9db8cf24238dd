// Clients, a receiver and a printer that behave as the docs ask, and the ledger of what they saw.
import { hash, randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { EVENT_NAMES } from '../../core/webhooks/events.ts';
import { Office } from '../../test/agent/office.js';
import { startCups } from '../../test/support/cups.js';
import { makePdf, makeScannedPdf } from '../../test/support/files.js';
import { form, http } from '../../test/support/http.js';
import { until } from '../../test/support/wait.js';
import { inParallel } from '../measure.js';

const CLIENTS = 6;
const PATIENCE = { seconds: 600, everyMs: 250 };

/** The most that the second tenant, which is always asking for more, may send. */
export const LIMIT = 30;

const LIMITS = { acked_seconds: 1, attempt_seconds: 2, retry_seconds: [1, 2, 5, 15, 30] };

export class Load {
  /** What the API accepted: by id, the hash of the bytes, and for a document whether it is read. */
  documents = new Map();
  jobs = new Map();
  limited = new Set();
  /** Each `event subject`, with every delivery_id that it came under, and whether one was answered. */
  events = new Map();
  downloaded = new Map();
  /** Answers that no fault excuses. */
  surprises = [];
  /** How many documents may wait for the receiver before clients hold back. */
  backlog = 100;
  /** How many may have been sent by now, so that the load does not run out before the faults do. */
  ceiling = Infinity;
  serverErrors = 0;
  misbehaviour;
  #fetches = new Map();
  #turn = 0;
  #isPaused = false;
  #activeClientCount = 0;

  async open(site) {
    this.site = site;
    this.tenant = await site.stack.tenant({ plan: 'bulk', limits: LIMITS });
    this.limitedTenant = await site.stack.tenant({
      limits: { intake_items: [LIMIT, LIMIT, LIMIT] },
    });
    await this.tenant.setInbox('reading', { ocrMode: 'text+tables+recognize' });
    this.receiver = await this.tenant.connect({ events: [...EVENT_NAMES] });
    this.receiver.answer = (response, request) => this.#receive(response, request);
    this.cups = await startCups({ office: {} });
    this.office = await Office.open(this.tenant);
    await this.office.addPrinter('office', '--ipp', this.cups.uri('office'));
    const sample = new URL('../../samples/invoice.jpg', import.meta.url).pathname;
    this.scan = await sharp(sample)
      .extract({ left: 0, top: 0, width: 1600, height: 500 })
      .jpeg()
      .toBuffer();
    return this;
  }

  get accepted() {
    return this.documents.size + this.jobs.size;
  }

  /** Of each 100: 15 jobs, a scan, 9 text PDFs to be read, and 75 documents that are not read. */
  run(count) {
    return inParallel(count, CLIENTS, async (n) => {
      // Counted in the same tick as the check, so that a pause sees every client that has passed it.
      const tryStart = () =>
        !this.#isPaused &&
        n < this.ceiling &&
        this.documents.size - this.downloaded.size < this.backlog &&
        ++this.#activeClientCount;
      await until(tryStart, PATIENCE);
      const share = (n * 37) % 100;
      if (share < 15) await this.print();
      else if (share === 15) await this.uploadScan();
      else if (share < 25) await this.#upload('reading', makePdf({ pages: 3 }));
      else await this.#upload('inbox', makePdf());
      if (n % Math.ceil(count / LIMIT / 1.5) === 0) await this.#pressLimit();
      this.#activeClientCount--;
    });
  }

  async withClientsPaused(callback) {
    this.#isPaused = true;
    await until(() => this.#activeClientCount === 0, PATIENCE);
    return callback().finally(() => (this.#isPaused = false));
  }

  listDeliveryIds() {
    return [...this.events.values()].flatMap(({ ids }) => [...ids]);
  }

  /** A rollback forgets later acks, and queues later events again under new ids. */
  async reconcileAfterRollback(earlierDeliveryIds) {
    const rows = await this.tenant.hub.sql`select id from deliveries`;
    const forgottenIds = new Set(earlierDeliveryIds).difference(new Set(rows.map(({ id }) => id)));
    for (const event of this.events.values()) event.ids = event.ids.difference(forgottenIds);
    const waiting = await this.tenant.hub.sql`select id from items where state = 'received'`;
    for (const { id } of waiting) if (this.downloaded.has(id)) await this.tenant.ack(id);
  }

  async uploadScan() {
    return this.#upload('reading', await makeScannedPdf(this.scan, 2));
  }

  allowOneMore() {
    this.backlog++;
    this.ceiling++;
  }

  /** Repeats a request until the server gives it a final answer. */
  #insist(method, url, options) {
    return until(async () => {
      const answer = await http(method, url(), options).catch(() => undefined);
      if (answer?.status >= 500) this.serverErrors++;
      return answer && answer.status < 500 && answer.body?.code !== 'queue_full' && answer;
    }, PATIENCE);
  }

  /** To each API process in turn, so that a repeat goes to another one. */
  #post(tenant, path, body, headers) {
    const origins = this.site.originsOf(tenant);
    const url = () => `${origins[this.#turn++ % origins.length]}/api/v1${path}`;
    return this.#insist('POST', url, {
      body,
      headers: { Authorization: `Bearer ${tenant.key}`, ...headers },
    });
  }

  async #upload(inbox, bytes) {
    const headers = { 'Idempotency-Key': randomUUID() };
    const { status, body } = await this.#post(
      this.tenant,
      `/inboxes/${inbox}/items`,
      form(bytes),
      headers,
    );
    if (status > 201) this.surprises.push(`upload: ${status} ${body.error}`);
    else
      this.documents.set(body.item_id, {
        sha256: hash('sha256', bytes),
        read: inbox === 'reading',
      });
    return body.item_id;
  }

  async print() {
    const bytes = makePdf();
    const fields = { destination: 'office', user: 'load', request_id: randomUUID() };
    const { status, body } = await this.#post(this.tenant, '/jobs', form(bytes, fields));
    if (status > 201) this.surprises.push(`job: ${status} ${body.error}`);
    else this.jobs.set(body.id, hash('sha256', bytes));
    return body.id;
  }

  async #pressLimit() {
    const { body } = await this.#post(this.limitedTenant, '/inboxes/inbox/items', form(makePdf()));
    if (body.item_id) this.limited.add(body.item_id);
  }

  #receive(response, request) {
    const { event, delivery_id, item_id, job_id } = request.body;
    if (!this.receiver.verifies(request)) this.surprises.push(`${delivery_id}: bad signature`);
    const key = `${event} ${item_id ?? job_id ?? delivery_id}`;
    const seen = this.events.get(key) ?? { ids: new Set(), answered: false };
    this.events.set(key, seen);
    seen.ids.add(delivery_id);
    if (this.misbehaviour) return this.misbehaviour(response);

    seen.answered = true;
    response.end();
    if (event === 'item.received' && !this.#fetches.has(item_id)) {
      const fetching = this.#fetch(request.body).catch((error) =>
        this.surprises.push(error.message),
      );
      this.#fetches.set(item_id, fetching);
    }
  }

  async #fetch({ item_id, download_url, ack_url }) {
    const { status, bytes } = await this.#insist('GET', () => download_url);
    this.downloaded.set(item_id, status === 200 ? hash('sha256', bytes) : `status ${status}`);
    await this.#insist('POST', () => ack_url);
  }

  async close() {
    await this.office?.agent.stop();
    await this.cups?.stop();
  }
}
