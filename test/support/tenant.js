import { randomBytes } from 'node:crypto';
import { setInbox } from '../../core/items/inboxes.ts';
import { createKey } from '../../core/tenants/keys.ts';
import { setPlan } from '../../core/tenants/plan-changes.ts';
import { listPlans } from '../../core/tenants/plans.ts';
import { changeTenant, createTenant } from '../../core/tenants/tenants.ts';
import { addConnection } from '../../core/webhooks/connections.ts';
import { makePdf } from './files.js';
import { form, http } from './http.js';
import { Receiver } from './receiver.js';
import { until } from './wait.js';

/** A tenant on a plan of its own, with a `full` key and an inbox named `inbox` that takes uploads. */
export class TestTenant {
  receivers = [];

  /** `limits` are laid over those of `plan`, and `inbox` over the inbox's settings. */
  static async create(stack, { plan = 'standard', limits, inbox, language = 'en' } = {}) {
    const ref = `t${randomBytes(6).toString('hex')}`;
    const base = (await listPlans(stack.hub)).find(({ name }) => name === plan);
    delete base.name;
    await setPlan(stack.hub, ref, { ...base, ...limits });
    const { tenant, url, key, ownerUrl } = await createTenant(stack.hub, {
      ref,
      plan: ref,
      language,
    });
    const caller = { tenant, via: 'operator' };
    const made = Object.assign(new TestTenant(), {
      stack,
      id: tenant.id,
      ref,
      url,
      key,
      ownerUrl,
      caller,
    });
    await made.setInbox('inbox', inbox);
    return made;
  }

  get hub() {
    return this.stack.hub;
  }

  /** Calls the tenant API. `key: null` sends none. */
  api(method, path, { key = this.key, headers, ...options } = {}) {
    const authorization = key && { Authorization: `Bearer ${key}` };
    return http(method, `${this.url}/api/v1${path}`, {
      ...options,
      headers: { ...authorization, ...headers },
    });
  }

  async get(path, options) {
    return (await this.api('GET', path, options)).body;
  }

  post(path, json, options) {
    return this.api('POST', path, { json, ...options });
  }

  upload(files = makePdf(), { inbox = 'inbox', query = '', ...options } = {}) {
    const path = `/inboxes/${encodeURIComponent(inbox)}/items${query}`;
    return this.api('POST', path, { body: form(files), ...options });
  }

  /** Uploads, and returns the item's id. */
  async newItem(files, options) {
    const { status, body } = await this.upload(files, options);
    if (status !== 201) throw new Error(`The upload got ${status}: ${JSON.stringify(body)}`);
    return body.item_id;
  }

  ack(id) {
    return this.post(`/items/${id}/ack`, { by: 'tester', result: 'ok' });
  }

  /** Needs a short `acked_seconds`. */
  async newArchivedItem(files, options) {
    const id = await this.newItem(files, options);
    await this.ack(id);
    await this.itemIn(id, 'archived');
    return id;
  }

  /** Waits until the item is in that state. */
  itemIn(id, state) {
    return until(async () => {
      const { status, body } = await this.api('GET', `/items/${id}`);
      return (status === 404 ? 'deleted' : body.state) === state && body;
    });
  }

  /** Waits for the OCR to end, and returns its result. */
  ocr(id) {
    return this.get(`/items/${id}/ocr?wait=120`);
  }

  async auditLog(kind) {
    return (await this.get('/events')).events.filter((event) => !kind || event.kind === kind);
  }

  async newKey(scope) {
    return (await createKey(this.hub, this.caller, { scope })).key;
  }

  setInbox(name, settings) {
    return setInbox(this.hub, this.caller, name, { acceptApi: true, ...settings });
  }

  setLimits(limits) {
    return setPlan(this.hub, this.ref, limits);
  }

  setAccess(access) {
    return changeTenant(this.hub, this.caller, { access });
  }

  /** A connection to a new receiver, which also carries the connection's `id` and `secret`. */
  async connect({ events = ['item.received'], ...fields } = {}) {
    const receiver = await new Receiver().listen(this.hub.settings.webhookAllow);
    this.receivers.push(receiver);
    const name = `receiver ${this.receivers.length}`;
    const input = { name, url: receiver.url, events, ...fields };
    const { id, secret } = await addConnection(this.hub, this.caller, input);
    return Object.assign(receiver, { id, secret });
  }
}
