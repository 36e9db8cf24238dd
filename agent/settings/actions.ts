import type { Activity } from '../activity.ts';
import { Config, named } from '../config.ts';
import { messageOf } from '../errors.ts';
import type { Home } from '../home.ts';
import { scan } from '../intake/scanner.ts';
import { acceptBundle, pairByCode, pasteRequest } from '../pairing.ts';
import { selfTest } from '../printers/test-page.ts';
import * as setup from '../setup.ts';
import type { Fields } from '../setup.ts';

/** What the page shows beyond the saved settings. */
export interface Session {
  code?: string;
  request?: string;
  notice?: 'done' | 'testStarted';
  failure?: { action: string; fields: Fields; message: string };
}

/** What each of the page's forms does, by its `action`. */
export function actionsFor(home: Home, activity: Activity, session: Session) {
  let pairing: AbortController | undefined;
  const testRequestIds = new Set<string>();

  async function pair({ hub = '' }: Fields): Promise<void> {
    const { code, approval } = await pairByCode(home, hub);
    pairing?.abort();
    const { signal } = (pairing = new AbortController());
    Object.assign(session, { code, notice: undefined });
    void approval(signal)
      .then(({ device_id }) => `paired as ${device_id}`, messageOf)
      .then((result) => {
        if (signal.aborted) return;
        session.code = undefined;
        activity.note('pairing', result);
      });
  }

  async function test({ name = '', request_id: requestId }: Fields): Promise<void> {
    const printer = named((await home.config()).printers, name);
    const say = (step: string) => activity.note(`printer ${name}`, step);
    session.notice = 'testStarted';
    // A double click posts the same form twice.
    if (requestId && testRequestIds.has(requestId)) return;
    if (requestId) testRequestIds.add(requestId);
    selfTest(printer, {}, say).catch((error) => say(messageOf(error)));
  }

  const actions: Record<string, (fields: Fields) => Promise<unknown>> = {
    pair,
    test,
    async request() {
      Object.assign(session, { request: await pasteRequest(home), notice: undefined });
    },
    async bundle({ bundle = '' }) {
      await acceptBundle(home, bundle);
      session.request = undefined;
    },
    async scan({ name = '' }) {
      await scan(home, named((await home.config()).scanners, name));
    },
    printer: ({ type = 'ipp', address, ...rest }) => {
      if (!address) throw new Error('address: must not be empty');
      return setup.addPrinter(home, { ...rest, [type]: address });
    },
    profile: (fields) =>
      setup.addProfile(home, fields.printer ?? '', { name: 'default', ...fields }),
    folder: (fields) => setup.addFolder(home, fields),
    scanner: (fields) => setup.addScanner(home, fields),
    modem: (fields) => setup.addModem(home, fields),
    remove: ({ section, name = '' }) => setup.remove(home, Config.keyof().parse(section), name),
    'remove-profile': ({ printer = '', name = '' }) => setup.removeProfile(home, printer, name),
  };
  return new Map(Object.entries(actions));
}
