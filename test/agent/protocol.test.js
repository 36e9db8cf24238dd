import { generateKeyPairSync } from 'node:crypto';
import test from 'ava';
import * as fc from 'fast-check';
import { pack } from '../../protocol/encoding.ts';
import { signTicket, verifyTicket } from '../../protocol/jobs.ts';
import { publicKeyOf, sha256 } from '../../protocol/keys.ts';
import { PastedRequest } from '../../protocol/pairing.ts';
import { Credentials, signRequest, verifyRequest } from '../../protocol/requests.ts';

const { privateKey } = generateKeyPairSync('ed25519');
const publicKey = publicKeyOf(privateKey);
const otherKey = publicKeyOf(generateKeyPairSync('ed25519').privateKey);

const line = { method: 'POST', target: '/agent/v1/items?inbox=a', tenant: 'acme' };
const unsigned = { ...line, deviceId: 'dev_1', time: 1000, bodySha256: sha256('body') };
const request = { ...line, ...Credentials.parse(signRequest(unsigned, privateKey)) };

test('a signature covers every part of a request', (t) => {
  t.is(verifyRequest(request, publicKey, 1000), 'ok');
  t.is(verifyRequest(request, otherKey, 1000), 'unauthorized');
  for (const part of ['method', 'target', 'tenant', 'deviceId', 'time', 'nonce', 'bodySha256']) {
    const changed = { ...request, [part]: request[part] + 1 };
    t.is(verifyRequest(changed, publicKey, 1000), 'unauthorized', part);
  }
});

test('a request is good for five minutes either way', (t) => {
  const verdicts = [699, 700, 1300, 1301].map((now) => verifyRequest(request, publicKey, now));
  t.deepEqual(verdicts, ['clock_skew', 'ok', 'ok', 'clock_skew']);
});

const claim = { job_id: 'job_1', tenant: 'acme', device_id: 'dev_1', token: 'a'.repeat(22) };
const ticket = {
  ...claim,
  printer_ref: '複合機',
  profile: 'default',
  copies: 1,
  pages: 1,
  fax_to: '0312345678',
  size: 4,
  sha256: sha256('body'),
};
const signed = signTicket(ticket, privateKey);

test('a ticket is good only for its own claim, under one of the signing keys', (t) => {
  t.deepEqual(verifyTicket(signed, [otherKey, publicKey], claim), ticket);
  t.is(verifyTicket(signed, [otherKey], claim), undefined);
  for (const part of Object.keys(claim)) {
    t.is(verifyTicket(signed, [publicKey], { ...claim, [part]: 'other' }), undefined, part);
  }
});

test('no change to a ticket yields another valid one', async (t) => {
  const edit = fc.property(fc.nat(signed.length), fc.string(), fc.nat(3), (at, text, removed) => {
    const edited = signed.slice(0, at) + text + signed.slice(at + removed);
    t.deepEqual(verifyTicket(edited, [publicKey], claim) ?? ticket, ticket);
  });
  await fc.assert(edit, { seed: 1 });
});

test('a pasted request survives line breaks, and one cut short says so', (t) => {
  const applicant = { pub: publicKey, name: '経理PC', os: 'Windows', exp: 5 };
  const wrapped = pack(applicant).replace(/.{20}/g, '$&\r\n ');
  t.deepEqual(PastedRequest.parse(wrapped), applicant);
  t.regex(PastedRequest.safeParse(wrapped.slice(0, 50)).error.message, /copied whole/);
});
