import { makePdf } from '../support/files.js';
import { form } from '../support/http.js';
import { until } from '../support/wait.js';
import { makePc, scratchFolder } from './pc.js';

const OPEN_STATES = ['queued', 'delivered', 'accepted', 'printing'];

/** A tenant and a real agent, paired by code. */
export class Office {
  static async open(tenant, { hub = tenant.url, ...pcOptions } = {}) {
    const pc = await makePc(pcOptions);
    const pairing = pc.start('pair', hub);
    const { code } = await Promise.race([
      until(() => pairing.lines()[0]),
      pairing.ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
    ]);
    await tenant.post(`/pairings/${code}/approve`, { approved_by: 'tester' });
    const { device_id: deviceId } = (await pairing.ended).lines[1];
    await tenant.api('PUT', '/inboxes/inbox', { json: { device_ids: [deviceId] } });
    return Object.assign(new Office(), { tenant, pc, deviceId }).start();
  }

  start() {
    this.agent = this.pc.start('run');
    return this;
  }

  connected() {
    return until(() => this.agent.log().includes('connected to'));
  }

  /** Adds a printer on the PC, and a destination of the same name. */
  async addPrinter(name, ...options) {
    await this.pc.command('printer', 'add', name, ...options);
    await this.addDestination(name, name, 'default');
  }

  async addDestination(name, printer, profile) {
    await until(async () => (await this.printer(printer))?.profiles.includes(profile));
    const json = { device_id: this.deviceId, printer_ref: printer, profile };
    await this.tenant.api('PUT', `/destinations/${encodeURIComponent(name)}`, { json });
  }

  async printer(name) {
    return (await this.tenant.get('/printers')).printers.find(({ ref }) => ref === name);
  }

  async addFolder(...options) {
    const folder = scratchFolder();
    await this.pc.command('folder', 'add', folder, '--inbox', 'inbox', ...options);
    return folder;
  }

  /** Asks for a print, and returns the job's id. */
  async print(destination, { bytes = makePdf(), ...fields } = {}) {
    const body = form(bytes, { destination, user: 'tester', ...fields });
    const answer = await this.tenant.api('POST', '/jobs', { body });
    if (!answer.body?.id) throw new Error(`POST /jobs got ${answer.status}: ${answer.bytes}`);
    return answer.body.id;
  }

  /** Waits until the job is as wanted: by default, finished. */
  job(id, wanted = ({ state }) => !OPEN_STATES.includes(state)) {
    const look = async () => {
      const job = await this.tenant.get(`/jobs/${id}`);
      return job?.state && wanted(job) && job;
    };
    return until(look);
  }

  /** Waits until the inbox has that many items, and returns them. */
  items(count) {
    return until(async () => {
      const { items } = await this.tenant.get('/inboxes/inbox/items');
      return items.length >= count && items;
    });
  }
}

/** An office for one test. */
export async function openOffice(t, tenant, options) {
  const office = await Office.open(tenant, options);
  t.teardown(async () => {
    const { stderr } = await office.agent.stop();
    if (!t.passed) t.log(stderr);
  });
  return office;
}
