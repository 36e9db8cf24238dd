import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { pack } from '../../protocol/encoding.ts';
import { verifyTicket } from '../../protocol/jobs.ts';
import { publicKeyOf, sha256 } from '../../protocol/keys.ts';
import { PastedBundle } from '../../protocol/pairing.ts';
import { BASE_PATH, signRequest } from '../../protocol/requests.ts';
import { makePdf } from './files.js';
import { form, http } from './http.js';
import { until } from './wait.js';

export const newToken = () => randomBytes(16).toString('base64url');
export const now = () => Math.floor(Date.now() / 1000);

export function printer(ref, kind = 'document', rest = {}) {
  const profiles = [{ name: 'default' }, { name: '両面', duplex: 'long-edge' }];
  return { ref, name: ref, kind, state: 'idle', reasons: [], profiles, ...rest };
}

export const refusal = ({ status, body }) => [status, body.code];

/** A new tenant on those limits, with a PC that is ready to print. */
export async function tenantWithPc(stack, limits) {
  const tenant = await stack.tenant({ limits });
  return { tenant, pc: await TestPc.ready(tenant) };
}

/** A PC that speaks the protocol one request at a time, as a test tells it to. */
export class TestPc {
  privateKey = generateKeyPairSync('ed25519').privateKey;
  applicant = { pub: publicKeyOf(this.privateKey), name: '受付 PC', os: 'Windows 11' };
  token = newToken();

  constructor(tenant) {
    this.tenant = tenant;
  }

  /** Paired, with the destinations `office` and `fax`, and allowed to send to the inbox `inbox`. */
  static async ready(tenant) {
    const pc = await new TestPc(tenant).pair();
    await pc.call('PUT', '/printers', { printers: [printer('laser'), printer('modem', 'fax')] });
    await Promise.all([
      pc.destination('office'),
      pc.destination('fax', { printer_ref: 'modem' }),
      tenant.setInbox('inbox', { deviceIds: [pc.id] }),
    ]);
    return pc;
  }

  paste(exp = now() + 600) {
    const request = pack({ ...this.applicant, exp });
    return this.tenant.post('/devices', { request, approved_by: '山田' });
  }

  async pair() {
    this.bundle = PastedBundle.parse((await this.paste()).body.bundle);
    this.id = this.bundle.device_id;
    return this;
  }

  unsigned(path, json) {
    return http('POST', `${this.tenant.url}${BASE_PATH}${path}`, { json });
  }

  /** The arguments of `http` for a signed request. `claims` replace what is signed. */
  signed(method, path, content, claims) {
    const body = Buffer.isBuffer(content) ? content : content && JSON.stringify(content);
    const target = BASE_PATH + path;
    const request = { method, target, tenant: this.tenant.ref, deviceId: this.id, time: now() };
    const bodySha256 = sha256(body ?? '');
    const headers = signRequest({ ...request, bodySha256, ...claims }, this.privateKey);
    return [method, this.tenant.url + target, { headers, body }];
  }

  call(method, path, content, claims) {
    return http(...this.signed(method, path, content, claims));
  }

  poll(wait = 0, known = []) {
    return this.call('POST', '/poll', { wait, known });
  }

  claim(id, token = this.token) {
    return this.call('POST', `/jobs/${id}/claim`, { token });
  }

  /** Claims the job, and returns its ticket if the signature holds. */
  async ticket(id) {
    const { tenant, device_id, signing_keys } = this.bundle;
    const claim = { job_id: id, tenant, device_id, token: this.token };
    return verifyTicket((await this.claim(id)).body.ticket, signing_keys, claim);
  }

  report(id, state, detail = '', token = this.token) {
    return this.call('POST', `/jobs/${id}/report`, { token, state, detail });
  }

  sendFile(bytes = makePdf(), fields = {}, claims = {}) {
    const usual = { inbox: 'inbox', filename: 'scan.pdf', source: '複合機', kind: 'scan' };
    const query = new URLSearchParams({ key: newToken(), ...usual, ...fields });
    return this.call('POST', `/items?${query}`, bytes, claims);
  }

  ring(fields) {
    const usual = { line: '代表', number: '0312345678', name: '', reason: '', age: 0 };
    return this.call('POST', '/calls', { key: newToken(), ...usual, ...fields });
  }

  // The rest is what a tenant's program does about this PC.

  act(action) {
    return this.tenant.post(`/devices/${this.id}/${action}`, {});
  }

  destination(name, settings) {
    const json = { device_id: this.id, printer_ref: 'laser', ...settings };
    return this.tenant.api('PUT', `/destinations/${encodeURIComponent(name)}`, { json });
  }

  /** `POST /jobs`. A field that is undefined is left out. */
  submit({ file = makePdf(), ...fields } = {}, options = {}) {
    const all = Object.entries({ destination: 'office', user: '佐藤', ...fields });
    const given = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    return this.tenant.api('POST', '/jobs', { body: form(file, given), ...options });
  }

  /** Submits, and returns the job's id. */
  async newJob(fields) {
    const { status, body } = await this.submit(fields);
    if (status !== 201) throw new Error(`The job got ${status}: ${JSON.stringify(body)}`);
    return body.id;
  }

  /** `POST /jobs` for a fax. Each `n` gives another number. */
  fax(n, fields) {
    return this.submit({ destination: 'fax', fax_to: `03-1234-${1000 + n}`, ...fields });
  }

  /** Waits until the job is in that state. */
  jobIn(id, state) {
    return until(async () => {
      const job = await this.tenant.get(`/jobs/${id}`);
      return job.state === state && job;
    });
  }

  async described() {
    return (await this.tenant.get('/devices')).devices.find(({ id }) => id === this.id);
  }

  /** Lets its days pass unseen. */
  async goStale() {
    await this.tenant.hub
      .sql`update devices set stale_at = now() - interval '1s' where id = ${this.id}`;
  }
}
