import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import test from 'ava';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { readSettings } from '../../core/settings.ts';
import { printer, TestPc } from '../support/pc.js';
import { Stack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { Member } from './member.js';

const stack = new Stack();
const mails = [];
const unreachable = new Set();

const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  allowInsecureAuth: true,
  onAuth({ username, password }, _session, done) {
    done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username });
  },
  onRcptTo({ address }, _session, done) {
    done(unreachable.has(address) ? new Error(`No mailbox ${address}`) : null);
  },
  async onData(stream, _session, done) {
    mails.push(await PostalMime.parse(await buffer(stream)));
    done();
  },
});

test.before(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  await stack.start({
    CLOUDPAPER_SMTP_URL: `smtp://hub:p%40ss@127.0.0.1:${smtp.server.address().port}`,
    CLOUDPAPER_MAIL_FROM: 'hub@example.com',
  });
  // The tests decide when a round runs. Pausing the schedule would itself be an alert.
  await schedule().update((previous) => ({ ...previous, spec: {} }));
});

test.after.always(async () => {
  await stack.stop();
  smtp.close();
});

const schedule = () => stack.temporal.schedule.getHandle('mail-alerts');

/** Runs the scheduled workflow once, and returns the mails that it sent. */
async function mailRound() {
  const info = async () => (await schedule().describe()).info;
  const before = (await info()).numActionsTaken;
  await schedule().trigger('ALLOW_ALL');
  const { recentActions } = await until(async () => {
    const now = await info();
    return now.numActionsTaken > before && now;
  });
  const { workflowId, firstExecutionRunId } = recentActions.at(-1).action.workflow;
  await stack.temporal.workflow.getHandle(workflowId, firstExecutionRunId).result();
  return mails.splice(0);
}

const recipients = (round) => round.map(({ to }) => to[0].address).sort();

function alertsOf(member, ...kinds) {
  return until(async () => {
    const { alerts } = await member.get('/alerts');
    return kinds.every((kind) => alerts.some((alert) => alert.kind === kind)) && alerts;
  });
}

async function stopInbox(tenant) {
  await tenant.setLimits({ intake_items: [0, 0, 0] });
  await tenant.upload();
}

test.serial('each admin gets one mail, in their language, with all that is new', async (t) => {
  const limits = {
    retry_seconds: [],
    job_pickup_seconds: 0.1,
    acked_seconds: 0.05,
    history_days: 1,
  };
  const tenant = await stack.tenant({ limits });
  const owner = await Member.owner(tenant);
  const [admin, quiet] = await Promise.all([
    owner.invite('admin'),
    owner.invite('admin', 'quiet@example.com'),
    owner.invite('reviewer'),
  ]);
  await admin.call('PUT', '/account', { name: '管理', language: 'ja', mail_alerts: true });
  await quiet.call('PUT', '/account', { name: 'Quiet', language: 'en', mail_alerts: false });
  t.deepEqual(await mailRound(), []);

  await tenant.newArchivedItem();
  const receiver = await tenant.connect({ name: '<b>会計</b>' });
  receiver.failWith(500);
  await Promise.all([tenant.newItem(), tenant.newItem()]);
  const pc = await TestPc.ready(tenant);
  await pc.jobIn(await pc.newJob(), 'expired');
  await pc.goStale();
  await stopInbox(tenant);
  await until(async () => (await tenant.get('/deliveries?state=failed')).deliveries.length === 2);
  const kinds = [
    'deliveries_failed',
    'inbox_stopped',
    'jobs_expired',
    'pc_stale',
    'history_expiring',
  ];
  const alerts = await alertsOf(owner, ...kinds);
  t.deepEqual(
    alerts.map(({ kind }) => kind),
    kinds,
  );

  const round = await mailRound();
  t.deepEqual(recipients(round), ['admin@example.com', 'owner@example.com']);
  const [english, japanese] = round;
  t.like(english, { from: { address: 'hub@example.com' }, html: undefined });
  t.regex(english.subject, /5 things need attention/);
  for (const { text, path } of alerts)
    t.true(english.text.includes(`${text}\n${tenant.url}${path}`));
  t.true(japanese.text.includes('送信先「<b>会計</b>」への通知が 2 件、失敗しました。'));
  t.deepEqual(await mailRound(), []);

  // An hour on, only what has happened again since is told again.
  await stack.hub.sql`update mailed_alerts set mailed_at = mailed_at - interval '61 minutes'`;
  await stack.hub.sql`update jobs set updated_at = updated_at - interval '2 hours'`;
  const [reminder] = await mailRound();
  t.regex(reminder.subject, /1 thing needs attention/);
  t.regex(reminder.text, /^2 deliveries/);
  await tenant.setAccess('suspended');
});

test.serial('a refused mail holds up no one else, and goes with the next round', async (t) => {
  const tenant = await stack.tenant();
  const owner = await Member.owner(tenant);
  await owner.invite('admin');
  await stopInbox(tenant);
  unreachable.add(owner.email);
  t.deepEqual(recipients(await mailRound()), ['admin@example.com']);
  t.false(stack.instance.log.includes(owner.email));
  unreachable.clear();
  t.deepEqual(recipients(await mailRound()), [owner.email]);

  // Once it is lifted, the same stop is news again.
  await owner.call('POST', '/inboxes/inbox/lift');
  t.deepEqual([(await owner.get('/alerts')).alerts, await mailRound()], [[], []]);
  await stopInbox(tenant);
  t.is((await mailRound()).length, 2);
});

test.serial(
  'a destination that passed its budget is an alert until the panel lifts the stop',
  async (t) => {
    const tenant = await stack.tenant({ limits: { budget_destination: [1, 1, 1] } });
    const [owner, pc] = await Promise.all([Member.owner(tenant), TestPc.ready(tenant)]);
    await pc.submit({ copies: '2' });
    await alertsOf(owner, 'destination_stopped');
    await owner.call('POST', '/destinations/office/lift');
    t.is((await pc.submit()).status, 201);
    t.false((await owner.get('/alerts')).alerts.some(({ kind }) => kind === 'destination_stopped'));
  },
);

test.serial(
  'a flagged document and a stopped printer are alerts until they are seen to',
  async (t) => {
    const tenant = await stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' } });
    const [owner, pc] = await Promise.all([Member.owner(tenant), TestPc.ready(tenant)]);
    const report = (state) =>
      pc.call('PUT', '/printers', { printers: [printer('laser', 'document', { state })] });
    const id = await tenant.newItem();
    await report('stopped');
    await alertsOf(owner, 'to_review', 'printer_stopped');

    await report('idle');
    await owner.call('PATCH', `/items/${id}/fields`, { revision: 1, confirm: true });
    t.deepEqual((await owner.get('/alerts')).alerts, []);
  },
);

test('a mail server with no sender is refused at the start', (t) => {
  const variables = {
    DATABASE_URL: 'postgres://localhost/db',
    CLOUDPAPER_SEALING_KEY: '0'.repeat(64),
    CLOUDPAPER_SMTP_URL: 'smtp://localhost',
  };
  t.throws(() => readSettings(variables, '.'), { message: /CLOUDPAPER_MAIL_FROM: must be set/ });
});
