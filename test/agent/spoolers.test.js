import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import test from 'ava';
import * as fc from 'fast-check';
import { follow } from '../../agent/jobs/follow.ts';
import { spoolerFor, statusOf } from '../../agent/printers/connect.ts';
import { certificateOf, OPERATION } from '../../agent/printers/ipp/client.ts';
import { decodeMessage, encodeMessage, GROUP } from '../../agent/printers/ipp/codec.ts';
import { jobAttributes } from '../../agent/printers/ipp/settings.ts';
import { Paper } from '../../agent/printers/paper.ts';
import { LOST, Rejection } from '../../agent/printers/spooler.ts';
import { testPage } from '../../agent/printers/test-page.ts';
import { progressIn, statusIn } from '../../agent/printers/windows/spooler.ts';
import { DRIVER, hasCups, startCups } from '../support/cups.js';
import { makePdf } from '../support/files.js';
import { until } from '../support/wait.js';
import { scratchFolder } from './pc.js';
import { startRelay } from '../support/relay.js';
import { hasProgram, testWith } from './tools.js';

const withCups = testWith('cups', hasCups);
const withFilters = testWith('cups and poppler-utils', hasCups && hasProgram('pdftotext'));
let cups;

test.before(async () => {
  const small = { driver: DRIVER.replace(/\*MaxMediaWidth[^]*/, '') };
  if (hasCups) cups = await startCups({ raw: {}, empty: {}, driven: { driver: DRIVER }, small });
});
test.after.always(() => cups?.stop());

const ipp = (queue) => ({ type: 'ipp', uri: cups.uri(queue) });
const printsOf = async (queue, { name }) =>
  (await cups.printed(queue)).filter((print) => print.name === name);
const toTheEnd = (connection, receipt, closed = false) =>
  follow(connection, receipt, { closed, update() {} });

function makeOrder({ profile, ...rest } = {}) {
  const basics = { name: `job_${randomUUID()}`, document: makePdf(), kind: 'document' };
  return { ...basics, copies: 1, faxTo: '', profile: { name: 'default', ...profile }, ...rest };
}

async function send(connection, order) {
  const spooler = await spoolerFor(connection);
  const handle = await spooler.send(order, await spooler.prepare(order));
  return { name: order.name, handle, confirmed: true };
}

async function print(connection, order) {
  return (await toTheEnd(connection, await send(connection, order))).state;
}

withCups(
  'IPPS prints only to the certificate that was seen when the printer was added',
  async (t) => {
    const uri = cups.uri('raw', 'ipps');
    const order = makeOrder();
    const changed = { type: 'ipp', uri, certificate: '00:11' };
    await t.throwsAsync(print(changed, order), { instanceOf: Rejection, message: /certificate/ });
    t.is(await print({ ...changed, certificate: await certificateOf(uri) }, order), 'done');
    t.like(await printsOf('raw', order), { length: 1, 0: { bytes: order.document } });
  },
);

withFilters(
  'a label keeps its size and place through a real driver, and 3 copies are 3',
  async (t) => {
    const document = testPage('label', '62x29mm');
    const order = makeOrder({ document, kind: 'label', copies: 3, profile: { paper: '62x29mm' } });
    t.is(await print(ipp('driven'), order), 'done');

    const measure = (input) =>
      spawnSync('pdftotext', ['-bbox', '-', '-'], { input }).stdout.toString();
    const numbers = (text) =>
      /<page .*\n.*/
        .exec(text)[0]
        .match(/\d+\.\d+/g)
        .map(Number);
    const printed = measure((await printsOf('driven', order))[0].bytes);
    t.is(printed.match(/<page /g).length, 3);
    // CUPS rounds a custom paper to whole points.
    const expected = numbers(measure(document));
    for (const [index, value] of numbers(printed).entries()) {
      t.true(Math.abs(value - expected[index]) < 1, `${value} is near ${expected[index]}`);
    }
  },
);

withCups('paper and tray reach the driver', async (t) => {
  const order = makeOrder({ profile: { paper: 'A4', tray: 'manual' } });
  await print(ipp('driven'), order);
  const [{ options }] = await printsOf('driven', order);
  t.true(options.includes('InputSlot=Manual') && options.includes('PageSize=A4'), String(options));
});

withCups('a setting that the printer lacks is refused, not dropped', async (t) => {
  for (const [profile, message] of [
    [{ duplex: 'long-edge' }, /cannot do sides two-sided-long-edge/],
    [{ tray: 'tray-9' }, /It has: main, manual/],
  ]) {
    const printing = print(ipp('driven'), makeOrder({ profile }));
    await t.throwsAsync(printing, { instanceOf: Rejection, message });
  }
  await t.throwsAsync(print(ipp('absent'), makeOrder()), { instanceOf: Rejection });
});

withCups('paper that the printer lacks is refused, not swapped for its own', async (t) => {
  const on = (queue, paper) => print(ipp(queue), makeOrder({ profile: { paper } }));
  const message = /cannot do paper B4. It has: iso_a4_210x297mm/;
  await t.throwsAsync(on('small', 'B4'), { instanceOf: Rejection, message });
  t.is(await on('small', 'A4'), 'done');
  t.is(await on('driven', 'B4'), 'done', 'within its custom sizes');
  t.is(await on('raw', 'B4'), 'done', 'it names no paper');
});

withCups('a printer is asked what it can do with PDF, not with its usual format', async (t) => {
  let takesPdf = true;
  const relay = await startRelay(t, cups.uri('raw'), async (call, forward) => {
    const answer = await forward(call);
    if (decodeMessage(call.body).code !== OPERATION.getPrinterAttributes) return answer;
    const aboutPdf = call.body.includes('application/pdf');
    const printer = { 'sides-supported': ['keyword', 'one-sided'] };
    if (aboutPdf) answer.body = encodeMessage(takesPdf ? 0 : 0x040a, [[GROUP.printer, printer]]);
    return answer;
  });
  const connection = { type: 'ipp', uri: `ipp://${relay.host}/printers/raw` };
  const order = makeOrder({ profile: { duplex: 'long-edge' } });
  await t.throwsAsync(print(connection, order), { instanceOf: Rejection, message: /sides/ });
  takesPdf = false;
  const message = /CUPS or Windows queue/;
  await t.throwsAsync(print(connection, order), { instanceOf: Rejection, message });
});

withCups('a document that breaks the filter fails, and leaves the queue', async (t) => {
  const order = makeOrder({ document: Buffer.from('%PDF-1.4 and nothing more') });
  t.is(await print(ipp('driven'), order), 'failed');
  t.is(await print(ipp('driven'), makeOrder()), 'done');
});

withCups(
  'out of paper shows in the state, and a job that the hub closed is withdrawn',
  async (t) => {
    await cups.takePaperOut('empty');
    const [withdrawn, next] = [makeOrder(), makeOrder()];
    const receipt = await send(ipp('empty'), withdrawn);
    await until(async () => (await statusOf(ipp('empty'))).reasons.includes('media-empty-error'));
    t.like(await toTheEnd(ipp('empty'), receipt, true), { state: 'failed' });
    await cups.putPaperIn('empty');
    t.is(await print(ipp('empty'), next), 'done');
    t.like(await cups.printed('empty'), { length: 1, 0: { name: next.name } });
  },
);

withCups('after a crash, the spooler tells a job that went from one that did not', async (t) => {
  const spooler = await spoolerFor(ipp('raw'));
  const order = makeOrder();
  const receipt = async () => ({
    ...order,
    handle: await spooler.prepare(order),
    confirmed: false,
  });
  const delayed = await receipt();
  t.like(await toTheEnd(ipp('raw'), delayed), { state: 'unsent' });
  // A document that was still on its way must not revive the job.
  await Promise.allSettled([spooler.send(order, delayed.handle)]);

  const halfSent = await receipt();
  const head = encodeMessage(OPERATION.sendDocument, [
    [
      GROUP.operation,
      {
        'attributes-charset': ['charset', 'utf-8'],
        'attributes-natural-language': ['language', 'en'],
        'printer-uri': ['uri', cups.uri('raw')],
        'job-id': ['integer', Number(halfSent.handle)],
        'requesting-user-name': ['name', 'cloudpaper'],
        'last-document': ['boolean', true],
      },
    ],
  ]);
  const socket = connect(cups.socket).resume();
  socket.write(
    'POST /printers/raw HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/ipp\r\n',
  );
  socket.write(`Content-Length: ${head.length + order.document.length}\r\n\r\n`);
  await once(socket.end(Buffer.concat([head, order.document.subarray(0, 200)])), 'close');
  t.like(await toTheEnd(ipp('raw'), halfSent), { state: 'unsent' });
  t.deepEqual(await printsOf('raw', order), []);

  const sent = await receipt();
  await spooler.send(order, sent.handle);
  t.like(await toTheEnd(ipp('raw'), sent), { state: 'done' });
  t.is((await printsOf('raw', order)).length, 1);
  t.deepEqual(await toTheEnd(ipp('raw'), { ...sent, name: 'job_other' }), LOST);
});

withCups('on a printer without Create-Job, a job is found again by its name', async (t) => {
  const relay = await startRelay(t, cups.uri('raw'), async (call, forward) => {
    const answer = await forward(call);
    const at = answer.body.indexOf('operations-supported');
    if (at >= 0) answer.body.write('x', at);
    return answer;
  });
  const connection = { type: 'ipp', uri: `ipp://${relay.host}/printers/raw` };
  const order = makeOrder({ copies: 2 });
  const receipt = { name: order.name, handle: '', confirmed: false };
  t.is(await (await spoolerFor(connection)).prepare(order), '');
  t.deepEqual(await toTheEnd(connection, receipt), LOST);
  await send(connection, order);
  t.like(await toTheEnd(connection, receipt), { state: 'done' });
  t.like(await printsOf('raw', order), { length: 1, 0: { copies: 2, bytes: order.document } });
});

test('a folder printer knows that a job printed, even when its file was taken away', async (t) => {
  const connection = { type: 'folder', path: scratchFolder() };
  const spooler = await spoolerFor(connection);
  const order = makeOrder({ copies: 2 });
  const receipt = { name: order.name, handle: await spooler.prepare(order), confirmed: false };
  t.like(await spooler.progress(receipt), { state: 'unsent' });

  await spooler.send(order, receipt.handle);
  const name = `${order.name}-2-copies.pdf`;
  t.deepEqual(await readdir(connection.path), [name]);
  t.deepEqual(await readFile(join(connection.path, name)), order.document);
  await rm(join(connection.path, name));
  t.like(await spooler.progress(receipt), { state: 'done' });
});

test('a FaxOut machine gets the number as a tel: address', (t) => {
  const printer = new Map([['destination-uri-schemes-supported', ['tel']]]);
  const job = jobAttributes(makeOrder({ kind: 'fax', faxTo: '0312345678' }), printer);
  const { attributes } = decodeMessage(encodeMessage(0, [[GROUP.job, job]])).groups[0];
  t.deepEqual(attributes.get('destination-uris'), ['destination-uri', 'tel:0312345678']);
  t.false(attributes.has('phone'));
});

test('a printer that takes no PDF is refused with advice', (t) => {
  const printer = new Map([['document-format-supported', ['image/pwg-raster']]]);
  t.throws(() => jobAttributes(makeOrder(), printer), { message: /CUPS or Windows queue/ });
});

test('IPP values come back as they were written, and a message cut short is an error', async (t) => {
  const texts = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 });
  const roundTrip = fc.property(texts, fc.integer(), fc.nat(), (words, number, cut) => {
    const bytes = encodeMessage(2, [
      [GROUP.job, { a: ['text', ...words], b: ['integer', number] }],
    ]);
    t.deepEqual(Object.fromEntries(decodeMessage(bytes).groups[0].attributes), {
      a: words,
      b: [number],
    });
    t.throws(() => decodeMessage(bytes.subarray(0, cut % bytes.length)));
  });
  await fc.assert(roundTrip, { seed: 1 });
});

test('paper is understood however it is typed', (t) => {
  const typed = ['a4', 'Ｂ５', '６２ × ２９ mm', '4X6in'];
  t.deepEqual(
    typed.map((text) => Paper.parse(text)),
    ['A4', 'B5', '62x29mm', '4x6in'],
  );
  t.throws(() => Paper.parse('0x29mm'), { message: /a size like/ });
});

test("a Windows queue's flags become progress and state", (t) => {
  const queue = { status: 3, error: 0, paused: false, offline: false, jobs: [] };
  const stateOf = (flags, confirmed) => {
    const jobs = flags === undefined ? [] : [{ name: 'job_1', flags }];
    return progressIn({ ...queue, jobs }, { name: 'job_1', confirmed }).state;
  };
  t.is(stateOf(0x40, true), 'printing');
  t.is(stateOf(0x84, true), 'done');
  t.is(stateOf(0x04, true), 'failed');
  t.is(stateOf(undefined, true), 'done');
  t.is(stateOf(undefined, false), 'failed');
  t.deepEqual(statusIn({ ...queue, error: 4 }), { state: 'stopped', reasons: ['media-empty'] });
});
