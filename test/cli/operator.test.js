import { randomBytes } from 'node:crypto';
import test from 'ava';
import { makePdf } from '../support/files.js';
import { form, http } from '../support/http.js';
import { cloudpaper } from '../support/instance.js';
import { Receiver } from '../support/receiver.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);
const run = (line, ...more) =>
  cloudpaper([...line.split(' '), ...more, '--json', '--data', stack.data]);
const result = async (...args) => {
  const { code, stderr, lines } = await run(...args);
  if (code !== 0) throw new Error(stderr);
  return lines[0];
};

test.serial('an operator sets up a tenant that then works', async (t) => {
  const ref = `cli${randomBytes(4).toString('hex')}`;
  const receiver = await new Receiver().listen(stack.hub.settings.webhookAllow);
  t.teardown(() => receiver.close());

  t.like(await result(`plan set ${ref} intake_items=[１,9,9] ocr=false`), {
    intake_items: [1, 9, 9],
    ocr: false,
  });
  const tenant = await result(`tenant create ${ref} --plan ${ref}`);
  t.deepEqual(Object.keys(tenant), ['ref', 'url', 'api_key', 'owner_url']);
  const { key, mark } = await result(`key create --tenant ${ref} --scope upload --days 30`);
  const inbox = await result(
    `inbox set 受付 --tenant ${ref} --accept-api --ocr text --deliver after_ocr`,
  );
  t.like(inbox, { name: '受付', accept_api: true, ocr: { mode: 'text', deliver: 'after_ocr' } });
  t.like(await result(`inbox set 受付 --tenant ${ref} --ocr off`), {
    accept_api: true,
    ocr: { deliver: 'after_ocr' },
  });
  const add = `connection add erp --tenant ${ref} --url ${receiver.url} --events item.received,job.finished --inbox 受付`;
  const { secret } = await result(add);

  const upload = async () => {
    const headers = { Authorization: `Bearer ${key}` };
    return (
      await http('POST', `${tenant.url}/api/v1/inboxes/受付/items`, {
        headers,
        body: form(makePdf()),
      })
    ).status;
  };
  t.deepEqual([await upload(), await upload(), await upload()], [201, 429, 423]);
  await receiver.event('item.received');
  t.true(receiver.verifies(receiver.requests[0], secret));

  await result(`tenant set ${ref} --plan bulk`);
  await result(`inbox resume 受付 --tenant ${ref}`);
  t.is(await upload(), 201);
  t.like(await result(`connection set erp --tenant ${ref} --no-enabled`), {
    enabled: false,
    inboxes: ['受付'],
  });
  t.like(await result(`tenant set ${ref} --state read_only`), {
    access: 'read_only',
    plan: 'bulk',
  });
  await result(`key revoke ${mark} --tenant ${ref}`);
  t.is(await upload(), 401);
});

for (const [line, message] of [
  ['tenant create Acme', /ref: .*lower-case/],
  ['tenant create main', /exists/],
  ['key create --tenant nobody --scope full', /No such tenant/],
  ['key create --scope root', /Allowed choices/],
  ['plan set x history_dayz=1', /history_dayz/],
  ['connection add a --url http://example.com --events item.received', /CLOUDPAPER_WEBHOOK_ALLOW/],
]) {
  test.serial(`\`${line}\` fails and says why`, async (t) => {
    const { code, stdout, stderr } = await run(line);
    t.deepEqual([code, stdout], [1, '']);
    t.regex(stderr, message);
  });
}

test.serial('a wrong folder or sealing key is named', async (t) => {
  t.regex(
    (await cloudpaper(['tenant', 'list', '--data', `${stack.data}/none`])).stderr,
    /no instance in/,
  );
  const env = { CLOUDPAPER_SEALING_KEY: '0'.repeat(64) };
  t.regex(
    (await cloudpaper(['tenant', 'list', '--data', stack.data], { env })).stderr,
    /not the key/,
  );
});

test.serial('the demo goes from upload to ack', async (t) => {
  const { code, lines } = await cloudpaper(['demo', '--json']);
  t.is(code, 0);
  t.deepEqual(
    [...new Set(lines.map(({ step }) => step))].filter((step) => step !== 'fields'),
    ['start', 'upload', 'webhook', 'ocr', 'download', 'ack'],
  );
  t.regex(
    lines.map(({ detail }) => detail).join('\n'),
    /item\.received, signature verified[^]*請求書[^]*acked/,
  );
});
