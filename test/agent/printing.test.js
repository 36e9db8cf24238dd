// From POST /jobs, through a real hub and agent, to what a real cupsd gives its back end.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { OPERATION } from '../../agent/printers/ipp/client.ts';
import { encodeMessage } from '../../agent/printers/ipp/codec.ts';
import { pack } from '../../protocol/encoding.ts';
import { hasCups, startCups } from '../support/cups.js';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { Office, openOffice } from './office.js';
import { makePc, scratchFolder } from './pc.js';
import { startRelay } from '../support/relay.js';
import { testWith } from './tools.js';

const stack = useStack(test);
const withCups = testWith('cups', hasCups).serial;
const QUEUES = ['ipp', 'ipp-fax', 'cups', 'cups-fax', 'empty', 'flaky', 'revoked'];
let cups;

test.before(async () => {
  if (hasCups) cups = await startCups(Object.fromEntries(QUEUES.map((name) => [name, {}])));
});
test.after.always(() => cups?.stop());

for (const way of ['ipp', 'cups']) {
  withCups(`bytes, copies, duplex and fax number arrive through --${way}`, async (t) => {
    const office = await openOffice(t, await stack.tenant(), { env: { CUPS_SERVER: cups.socket } });
    const reach = (queue) => [`--${way}`, way === 'ipp' ? cups.uri(queue) : queue];
    await office.addPrinter('複合機', ...reach(way));
    await office.addPrinter('fax', ...reach(`${way}-fax`), '--kind', 'fax', '--dial-prefix', '0');
    await office.pc.command('profile', 'add', '複合機', '両面', '--duplex', 'long-edge');
    await office.addDestination('両面', '複合機', '両面');

    const [small, large, fax] = [makePdf(), makePdf({ padToBytes: 600_000 }), makePdf()];
    const ids = [
      await office.print('両面', { bytes: large, copies: 3 }),
      await office.print('複合機', { bytes: small }),
      await office.print('fax', { bytes: fax, fax_to: '０３－１２３４－５６７８' }),
    ];
    for (const id of ids) t.like(await office.job(id), { state: 'done', detail: '' });

    const prints = [...(await cups.printed(way)), ...(await cups.printed(`${way}-fax`))];
    const seen = prints.map(({ options, ...print }) => ({
      ...print,
      options: options.filter((option) => /^(sides|phone)=/.test(option)),
    }));
    t.deepEqual(seen, [
      { name: ids[0], bytes: large, copies: 3, options: ['sides=two-sided-long-edge'] },
      { name: ids[1], bytes: small, copies: 1, options: [] },
      { name: ids[2], bytes: fax, copies: 1, options: ['phone=00312345678'] },
    ]);
  });
}

withCups(
  'out of paper for longer than the report deadline is one print and no failure',
  async (t) => {
    const seconds = 5;
    const office = await openOffice(
      t,
      await stack.tenant({ limits: { job_report_seconds: seconds } }),
    );
    await office.addPrinter('office', '--ipp', cups.uri('empty'));
    await cups.takePaperOut('empty');
    const id = await office.print('office');
    await office.job(id, ({ detail }) => detail.includes('media-empty'));
    await sleep(seconds * 1500);
    t.like(await office.tenant.get(`/jobs/${id}`), { state: 'printing' });
    await until(async () => (await office.printer('office')).reasons.includes('media-empty-error'));

    await cups.putPaperIn('empty');
    t.like(await office.job(id), { state: 'done' });
    t.like(await cups.printed('empty'), { length: 1, 0: { name: id } });
  },
);

withCups(
  'a busy printer, a lost document, a lost answer and a crash each cost no print',
  async (t) => {
    const office = await openOffice(t, await stack.tenant());
    const busy = { status: 200, body: encodeMessage(0x0507, []) };
    const crash = () => office.agent.stop('SIGKILL').then(() => void office.start());
    let mishap;
    const relay = await startRelay(t, cups.uri('flaky'), (call, forward) => {
      if (call.body.readUInt16BE(2) !== mishap?.operation) return forward(call);
      const { act } = mishap;
      mishap = undefined;
      return act(() => forward(call));
    });
    await office.addPrinter('office', '--ipp', `ipp://${relay.host}/printers/flaky`);

    const ids = [];
    for (const [operation, act] of [
      [OPERATION.createJob, () => busy],
      [OPERATION.createJob, (deliver) => deliver().then(crash)],
      [OPERATION.sendDocument, () => busy],
      [OPERATION.sendDocument, () => undefined],
      [OPERATION.sendDocument, (deliver) => deliver().then(() => undefined)],
      [OPERATION.sendDocument, crash],
      [OPERATION.sendDocument, (deliver) => deliver().then(crash)],
      [OPERATION.getJobAttributes, crash],
    ]) {
      mishap = { operation, act };
      ids.push(await office.print('office'));
      t.like(await office.job(ids.at(-1)), { state: 'done' });
      t.is(mishap, undefined);
    }
    const names = (await cups.printed('flaky')).map(({ name }) => name);
    t.deepEqual(names, ids);
  },
);

withCups('revoking a PC withdraws what waits at its printer', async (t) => {
  const office = await openOffice(t, await stack.tenant({ limits: { job_report_seconds: 8 } }));
  await office.addPrinter('office', '--ipp', cups.uri('revoked'));
  await cups.takePaperOut('revoked');
  await office.job(await office.print('office'), ({ state }) => state === 'printing');
  await office.tenant.post(`/devices/${office.deviceId}/revoke`, {});
  await until(() => office.agent.log().includes('Withdrawn'));
  await cups.putPaperIn('revoked');
  await t.throwsAsync(office.pc.command('status'), { message: /device_revoked/ });
  t.deepEqual(await cups.printed('revoked'), []);
});

/** An office with a folder printer, whose answers from the hub pass through `change`. */
async function officeBehindRelay(t, change) {
  const tenant = await stack.tenant();
  const relay = await startRelay(t, tenant.url, async (call, forward) =>
    change(call.path.split('/').at(-1), await forward(call)),
  );
  const office = await openOffice(t, tenant, { hub: `http://${relay.host}` });
  const out = scratchFolder();
  await office.addPrinter('office', '--folder', out);
  return { office, out };
}

test.serial('an altered job is refused, and nothing prints', async (t) => {
  let alter;
  const { office, out } = await officeBehindRelay(t, (step, answer) => {
    if (step === 'document') answer.body[1000] ^= 1;
    if (step !== 'claim') return answer;
    const claim = JSON.parse(answer.body);
    return { ...answer, body: Buffer.from(JSON.stringify({ ...claim, ...alter(claim) })) };
  });
  async function printWith(change, bytes) {
    alter = change;
    const { state, detail } = await office.job(await office.print('office', { bytes }));
    return `${state}: ${detail}`;
  }
  function moreCopies({ ticket }) {
    const [payload, signature] = ticket.split('.');
    const fields = JSON.parse(Buffer.from(payload, 'base64url'));
    return { ticket: `${pack({ ...fields, copies: 99 })}.${signature}` };
  }

  let recorded;
  t.regex(await printWith((claim) => (recorded = claim)), /^done/);
  t.regex(await printWith(() => recorded), /^refused: .*signature/);
  t.regex(await printWith(moreCopies), /^refused: .*signature/);
  t.regex(await printWith(() => ({ document: recorded.document })), /^refused: .*document/);
  t.regex(await printWith(() => ({}), makePdf({ padToBytes: 600_000 })), /^refused: .*document/);
  t.is((await readdir(out)).length, 1);
});

test.serial('a lost answer to the claim, the download and the report loses nothing', async (t) => {
  const toLose = new Set(['claim', 'document', 'report']);
  const { office, out } = await officeBehindRelay(t, (step, answer) =>
    toLose.delete(step) ? undefined : answer,
  );
  const bytes = makePdf({ padToBytes: 600_000 });
  const id = await office.print('office', { bytes });
  t.like(await office.job(id), { state: 'done', detail: '' });
  await until(async () => (await readdir(join(office.pc.home, 'journal'))).length === 0);
  t.is(toLose.size, 0);
  t.deepEqual(await readdir(out), [`${id}.pdf`]);
  t.deepEqual(await readFile(join(out, `${id}.pdf`)), bytes);
});

test.serial('a PC whose clock is a year behind prints all the same', async (t) => {
  const wrongClock = 'const { now } = Date; Date.now = () => now() - 365 * 86400e3';
  const nodeArgs = ['--import', `data:text/javascript,${wrongClock}`];
  const office = await openOffice(t, await stack.tenant(), { nodeArgs });
  await office.addPrinter('office', '--folder', scratchFolder());
  t.like(await office.job(await office.print('office')), { state: 'done' });
});

test.serial('an agent that is already running takes up a pairing by paste', async (t) => {
  const tenant = await stack.tenant();
  const pc = await makePc();
  const office = Object.assign(new Office(), { tenant, pc }).start();
  t.teardown(() => office.agent.stop());
  const [{ request }] = await pc.command('pair-request');
  const { body } = await tenant.post('/devices', { request, approved_by: 'tester' });
  t.deepEqual(await pc.command('pair-accept', body.bundle), [{ device_id: body.device_id }]);
  await office.connected();
});

test.serial('the settings page pairs by code', async (t) => {
  const tenant = await stack.tenant();
  const office = Object.assign(new Office(), { tenant, pc: await makePc() }).start();
  t.teardown(() => office.agent.stop());
  await until(() => office.agent.log().includes('not paired'));
  const [{ url }] = await office.pc.command('settings');
  const status = async () => (await fetch(`${url}status`)).text();

  await fetch(`${url}pair`, { method: 'POST', body: new URLSearchParams({ hub: tenant.url }) });
  const [, code] = /class="code">([\w-]+)</.exec(await status());
  const { body } = await tenant.post(`/pairings/${code}/approve`, { approved_by: 'tester' });
  await office.connected();
  t.regex(await status(), new RegExp(`Connected: .*${body.device_id}`));
});
