import test from 'ava';
import { routes } from '../../api/routes/index.ts';
import { TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

const SCOPES = ['full', 'print', 'inbox', 'calls', 'upload'];
const APPROVAL = { approved_by: 'a' };

const TYPE = { name: 'theirs', title: { ja: '票', en: 'Slip' }, headings: ['票'] };

// Each route with the scope that the reference gives it. `:id` and `:name` stand for `subject`,
// which `ownedBy` makes in another tenant. `foreign` is the status for that, if it is not 404.
const TABLE = [
  ['GET /tenant', 'any'],
  ['POST /pause', 'full'],
  ['POST /resume', 'full'],
  ['GET /events', 'full'],
  ['GET /pairings/:code', 'full', { subject: 'code' }],
  ['POST /pairings/:code/approve', 'full', { subject: 'code', json: APPROVAL, foreign: 409 }],
  ['POST /pairings/:code/deny', 'full', { subject: 'code', json: APPROVAL, foreign: 409 }],
  ['GET /devices', 'full'],
  ['POST /devices', 'full'],
  ['POST /devices/:id/revoke', 'full', { subject: 'device' }],
  ['POST /devices/:id/pause', 'full', { subject: 'device' }],
  ['POST /devices/:id/resume', 'full', { subject: 'device' }],
  ['POST /devices/:id/confirm', 'full', { subject: 'device' }],
  ['GET /printers', 'print'],
  ['GET /destinations', 'print'],
  ['PUT /destinations/:name', 'full', { subject: 'destination', foreign: 422 }],
  ['DELETE /destinations/:name', 'full', { subject: 'destination' }],
  ['POST /destinations/:name/pause', 'full', { subject: 'destination' }],
  ['POST /destinations/:name/resume', 'full', { subject: 'destination' }],
  ['GET /budgets', 'full'],
  ['PUT /budgets', 'full'],
  ['POST /jobs', 'print'],
  ['GET /jobs', 'print'],
  ['GET /jobs/:id', 'print', { subject: 'job' }],
  ['POST /jobs/:id/cancel', 'print', { subject: 'job' }],
  ['GET /calls', 'calls'],
  ['GET /calls/:id', 'calls', { subject: 'call' }],
  ['GET /inboxes', 'inbox'],
  ['PUT /inboxes/:name', 'full', { subject: 'inbox', foreign: 200 }],
  ['DELETE /inboxes/:name', 'full', { subject: 'inbox' }],
  ['POST /inboxes/:name/pause', 'full', { subject: 'inbox' }],
  ['POST /inboxes/:name/resume', 'full', { subject: 'inbox' }],
  ['GET /inboxes/:name/items', 'inbox', { subject: 'inbox' }],
  ['POST /inboxes/:name/items', 'upload', { subject: 'inbox', foreign: 403 }],
  ['GET /items/:id', 'inbox', { subject: 'item' }],
  ['GET /items/:id/ocr', 'inbox', { subject: 'item' }],
  ['GET /items/:id/ocr/tables.csv', 'inbox', { subject: 'item' }],
  ['GET /items/:id/ocr/searchable.pdf', 'inbox', { subject: 'item' }],
  ['GET /items/:id/file', 'inbox', { subject: 'item' }],
  ['POST /items/:id/ack', 'inbox', { subject: 'item', json: { by: 'a', result: 'ok' } }],
  ['GET /items/:id/fields', 'inbox', { subject: 'item' }],
  ['PATCH /items/:id/fields', 'inbox', { subject: 'item', json: { revision: 1, confirm: true } }],
  ['GET /items/:id/fields/revisions', 'inbox', { subject: 'item' }],
  [
    'POST /items/:id/fields/restore',
    'inbox',
    { subject: 'item', json: { revision: 1, from_revision: 1 } },
  ],
  ['GET /document-types', 'inbox'],
  ['GET /document-types/:name', 'inbox', { subject: 'type' }],
  ['PUT /document-types/:name', 'full', { subject: 'type', json: TYPE, foreign: 200 }],
  ['DELETE /document-types/:name', 'full', { subject: 'type' }],
  ['GET /search', 'inbox'],
  ['GET /search.csv', 'inbox'],
  ['GET /feed', 'inbox'],
  ['GET /history', 'inbox'],
  ['GET /history/:id', 'inbox', { subject: 'archived' }],
  ['GET /history/:id/link', 'inbox', { subject: 'archived' }],
  ['DELETE /history/:id', 'inbox', { subject: 'archived' }],
  ['GET /deliveries', 'full'],
  ['GET /deliveries/:id', 'full', { subject: 'delivery' }],
  ['POST /deliveries/:id/resend', 'full', { subject: 'delivery' }],
  ['POST /deliveries/resend', 'full', { json: { since: 0 } }],
];

async function ownedBy(tenant) {
  const receiver = await tenant.connect();
  await tenant.setInbox('theirs');
  await tenant.api('PUT', '/document-types/theirs', { json: TYPE });
  const pc = await TestPc.ready(tenant);
  return {
    code: (await pc.unsigned('/pairings', new TestPc(tenant).applicant)).body.code,
    device: pc.id,
    destination: 'office',
    job: await pc.newJob(),
    call: (await pc.ring()).body.call_id,
    inbox: 'theirs',
    type: 'theirs',
    item: await tenant.newItem(),
    archived: await tenant.newArchivedItem(),
    delivery: (await receiver.event('item.received')).delivery_id,
  };
}

let other;
let theirs;
test.serial.before(async () => {
  other = await stack.tenant({ limits: { acked_seconds: 0.05 } });
  theirs = await ownedBy(other);
});

test('the table has every route', (t) => {
  const served = routes.map(({ method, path }) => `${method} ${path}`);
  t.deepEqual(TABLE.map(([route]) => route).sort(), served.sort());
});

for (const [route, needed, { subject, json, foreign = 404 } = {}] of TABLE) {
  const [method, pattern] = route.split(' ');
  const call = (tenant, name, key) =>
    tenant.api(method, pattern.replace(/:\w+/, name), { key, json });

  test.serial(`${route} needs the scope ${needed}, and keeps to its tenant`, async (t) => {
    const tenant = await stack.tenant();
    if (subject) t.is((await call(tenant, theirs[subject])).status, foreign, "another tenant's id");

    for (const key of [null, 'cpk_wrong', other.key]) {
      const { status, body } = await call(tenant, 'none', key);
      t.deepEqual([status, body], [401, { error: 'unauthorized' }]);
    }
    for (const scope of SCOPES) {
      const { status, body } = await call(tenant, 'none', await tenant.newKey(scope));
      const refused = status === 403 && body.code === undefined;
      t.is(refused, !(needed === 'any' || scope === 'full' || scope === needed), scope);
      t.true(status < 500 && status !== 401, `${scope} got ${status}`);
    }

    for (const [access, status] of [
      ['suspended', 403],
      ['maintenance', 503],
      ['read_only', 423],
    ]) {
      await tenant.setAccess(access);
      const answer = await call(tenant, 'none');
      if (access === 'read_only' && method === 'GET') t.not(answer.status, 423);
      else t.deepEqual([answer.status, answer.body.code], [status, access]);
    }
  });
}

test.serial("none of that changed the other tenant's things", async (t) => {
  t.is((await other.get(`/items/${theirs.item}`)).state, 'received');
  t.is((await other.api('GET', `/history/${theirs.archived}`)).status, 200);
  t.like((await other.get('/inboxes')).inboxes[1], {
    name: 'theirs',
    paused: false,
    accept_api: true,
  });
});
