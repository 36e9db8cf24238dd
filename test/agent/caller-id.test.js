import { join } from 'node:path';
import test from 'ava';
import * as fc from 'fast-check';
import { Activity } from '../../agent/activity.ts';
import { CallerIdReader } from '../../agent/calls/caller-id.ts';
import { listenToModem } from '../../agent/calls/modem.ts';
import { Call } from '../../protocol/intake.ts';
import { until } from '../support/wait.js';
import { plugInModem } from './modem.js';
import { scratchFolder } from './pc.js';
import { testWith } from './tools.js';

function callsIn(lines) {
  const reader = new CallerIdReader();
  return [...lines.map((line) => reader.read(line)), reader.flush()].filter(Boolean);
}

test('P is withheld, and O, C and S are unavailable', (t) => {
  const reasons = [...'POCS'].map((letter) => callsIn([`NMBR = ${letter}`, `NAME = ${letter}`]));
  const expected = ['withheld', 'unavailable', 'unavailable', 'unavailable'];
  t.deepEqual(
    reasons,
    expected.map((reason) => [{ number: '', name: '', reason }]),
  );
});

test('each call is told once, whatever the order of its fields', (t) => {
  const lines = [
    ['AT+VCID=1', 'OK', 'RING'],
    ['DATE = 0104', 'TIME = 0930', 'NAME = ACME', 'NMBR = 0312345678', 'RING', 'RING'],
    ['DATE=0104', 'DDN_NMBR= 09012345678', 'MESG = 0401', 'NMBR=09012345678'],
  ];
  t.deepEqual(callsIn(lines.flat()), [
    { number: '0312345678', name: 'ACME', reason: '' },
    { number: '09012345678', name: '', reason: '' },
  ]);
});

test('two calls in one minute with no ring between them stay two', (t) => {
  const call = (number) => ['DATE = 0104', 'TIME = 0930', `NMBR = ${number}`];
  t.is(callsIn([...call('0312345678'), ...call('P')]).length, 2);
});

test('line noise never makes a call that the hub would refuse', async (t) => {
  const field = fc.tuple(fc.constantFrom('NMBR = ', 'NAME = ', ''), fc.string({ unit: 'binary' }));
  const noise = fc.property(fc.array(field), (fields) => {
    for (const call of callsIn(fields.map((parts) => parts.join('')))) {
      t.true(Call.safeParse({ ...call, key: 'k'.repeat(16), line: 'a', age: 0 }).success);
    }
  });
  await fc.assert(noise, { seed: 1 });
});

testWith('socat')('a modem on a pseudo-terminal is set up, read, and found again', async (t) => {
  const device = join(scratchFolder(), 'modem');
  const stop = new AbortController();
  const activity = new Activity(() => {});
  const calls = [];
  const config = { name: '代表', device, init: 'AT+VCID=1' };
  const listening = listenToModem({ activity, signal: stop.signal }, config, (call) =>
    calls.push(call),
  );

  let modem = await plugInModem(t, device);
  await until(() => modem.heard() === 'AT+VCID=1\r');
  modem.say('OK', 'RING');
  const yamada = Buffer.from('d4cfc0de', 'hex');
  modem.write(
    Buffer.concat([Buffer.from('NMBR = 0312345678\r\nNAME = '), yamada, Buffer.from('\r\n')]),
  );
  await until(() => calls.length === 1);
  t.deepEqual(calls[0], { number: '0312345678', name: 'ﾔﾏﾀﾞ', reason: '' });

  await modem.unplug();
  await until(() => activity.problems.size === 1);
  modem = await plugInModem(t, device);
  await until(() => modem.heard() === 'AT+VCID=1\r');
  modem.say('OK', 'NMBR = P');
  await until(() => calls.length === 2);
  t.is(calls[1].reason, 'withheld');
  t.is(activity.problems.size, 0);

  stop.abort();
  await t.throwsAsync(listening, { name: 'AbortError' });
});
