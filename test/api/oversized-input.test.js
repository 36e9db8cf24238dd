import test from 'ava';
import { Member } from '../panel/member.js';
import { makePdf } from '../support/files.js';
import { TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

const createKeys = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, []]));

test('an oversized input is refused with its limit, before its elements are validated', async (t) => {
  const tenant = await stack.tenant();
  const [owner, pc] = await Promise.all([Member.owner(tenant), TestPc.ready(tenant)]);
  const patch = (body) =>
    tenant.api('PATCH', '/items/x/fields', { json: { revision: 1, ...body } });
  const invalid = Array(6000).fill({});
  const connection = { name: 'a', url: 'https://example.com', events: invalid };

  for (const [request, expected] of [
    [patch({ change_lines: Array(340_000).fill({}) }), /^change_lines: .* 5000 elements/],
    [patch({ delete_lines: invalid }), /^delete_lines: .* 5000 elements/],
    [patch({ fields: createKeys(51) }), /^fields: .* 50 keys/],
    [patch({ add_lines: [createKeys(21)] }), /^add_lines.0: .* 20 keys/],
    [patch(createKeys(5000)), /^body: .* 8 keys/],
    [patch({ fields: { total: '\u0301'.repeat(256) } }), /^fields.total: .* 255 consecutive/],
    [patch({ document_type: 'x'.repeat(5000) }), /^document_type: .* 40 characters/],
    [tenant.api('GET', `/items/${'x'.repeat(9000)}`), /^id: .* 1024 characters/],
    [tenant.api('GET', `/search?date_from=${'1'.repeat(9000)}`), /^date_from: .* 100 characters/],
    [owner.call('POST', '/connections', connection), /^events: .* 100 elements/],
    [owner.signIn({ email: '\u0301\u0316'.repeat(2000) }), /^email: must be at most 128/],
    [pc.call('PUT', '/printers', { printers: invalid }), /^printers: .* 100 elements/],
  ]) {
    const { status, body } = await request;
    t.is(status, 422);
    t.regex(body.error, expected);
  }
});

test('an oversized file name is refused before it is normalized', async (t) => {
  const tenant = await stack.tenant();
  const name = 'a' + '\u0301\u0316'.repeat(10_000);
  const { status, body } = await tenant.upload({ name, bytes: makePdf() });
  t.is(status, 413);
  t.regex(body.error, /16384 bytes/);
});
