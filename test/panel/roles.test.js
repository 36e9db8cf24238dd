import test from 'ava';
import { panelRoutes } from '../../api/panel/index.ts';
import { routes } from '../../api/routes/index.ts';
import { useStack } from '../support/stack.js';
import { Member } from './member.js';

const stack = useStack(test);

const ROLES = ['viewer', 'reviewer', 'admin', 'owner'];

// Every route of the panel, under the least that it asks of a caller.
const TABLE = {
  anyone: ['GET /session', 'POST /session', 'POST /setup/check', 'POST /setup'],
  self: [
    'PUT /account',
    'POST /account/password',
    'POST /account/totp/new',
    'POST /account/totp/enable',
    'POST /account/totp/disable',
    'DELETE /session',
  ],
  viewer: [
    'GET /tenant',
    'GET /alerts',
    'GET /activity',
    'GET /usage',
    'GET /inboxes',
    'GET /items/:id',
    'GET /items/:id/ocr',
    'GET /items/:id/download',
    'GET /items/:id/outline',
    'GET /items/:id/thumbnail',
    'GET /items/:id/pages/:page',
    'GET /items/:id/ocr/tables.csv',
    'GET /items/:id/ocr/searchable.pdf',
    'GET /items/:id/fields',
    'GET /items/:id/fields/revisions',
    'GET /search',
    'GET /search.csv',
    'GET /document-types',
    'GET /document-types/:name',
    'GET /review-reasons',
    'GET /devices',
    'GET /printers',
    'GET /destinations',
    'GET /budgets',
    'GET /jobs',
    'GET /jobs/:id',
    'GET /calls',
    'GET /latest-call',
    'GET /connections',
    'GET /deliveries',
    'GET /deliveries/:id',
  ],
  reviewer: ['PATCH /items/:id/fields', 'POST /items/:id/fields/restore'],
  admin: [
    'POST /pause',
    'POST /resume',
    'GET /events',
    'GET /progress',
    'PUT /inboxes/:name/settings',
    'DELETE /inboxes/:name',
    'POST /inboxes/:name/pause',
    'POST /inboxes/:name/lift',
    'POST /inboxes/:name/items',
    'POST /items/:id/ack',
    'DELETE /history/:id',
    'PUT /document-types/:name',
    'DELETE /document-types/:name',
    'POST /devices',
    'GET /pairings/:code',
    'POST /pairings/:code/approve',
    'POST /pairings/:code/deny',
    'POST /devices/:id/pause',
    'POST /devices/:id/resume',
    'POST /devices/:id/confirm',
    'POST /devices/:id/revoke',
    'PUT /destinations/:name',
    'DELETE /destinations/:name',
    'POST /destinations/:name/pause',
    'POST /destinations/:name/lift',
    'POST /destinations/:name/test',
    'PUT /budgets',
    'POST /jobs',
    'POST /jobs/:id/cancel',
    'POST /connections',
    'PATCH /connections/:id',
    'DELETE /connections/:id',
    'POST /connections/:id/rotate',
    'POST /connections/:id/test',
    'POST /deliveries/:id/resend',
    'POST /deliveries/resend',
    'GET /keys',
    'POST /keys',
    'POST /keys/:mark/rotate',
    'DELETE /keys/:mark',
    'GET /users',
    'POST /users',
    'POST /users/:id/link',
    'PATCH /users/:id',
    'DELETE /users/:id',
  ],
};

const nameOf = ({ method, path }) => `${method} ${path}`;

function callAs(member, route, options) {
  const [method, pattern] = route.split(' ');
  return member.call(method, pattern.replaceAll(/:\w+/g, 'none'), undefined, options);
}

async function newOffice() {
  const tenant = await stack.tenant();
  const owner = await Member.owner(tenant);
  const [viewer, reviewer, admin] = await Promise.all(
    ROLES.slice(0, 3).map((role) => owner.invite(role)),
  );
  return { tenant, owner, admin, reviewer, viewer };
}

let office;
test.serial.before(async () => {
  office = await newOffice();
});

test.serial('the table has every route', (t) => {
  t.deepEqual(Object.values(TABLE).flat().sort(), panelRoutes.map(nameOf).sort());
});

for (const least of ROLES.slice(0, 3)) {
  for (const route of TABLE[least]) {
    test.serial(`${route} needs the role ${least}`, async (t) => {
      for (const role of ROLES) {
        const { status, body } = await callAs(office[role], route);
        t.is(body?.code === 'role', ROLES.indexOf(role) < ROLES.indexOf(least), role);
        t.true(status < 500 && status !== 401, `${role} got ${status}`);
      }
    });
  }
}

test.serial('an API key opens none of them, and a session does not open the API', async (t) => {
  const { tenant, owner } = office;
  const withKey = { headers: { Authorization: `Bearer ${tenant.key}` } };
  for (const route of Object.values({ ...TABLE, anyone: [] }).flat()) {
    t.is((await callAs(new Member(tenant), route, withKey)).status, 401, route);
  }
  const withCookie = { key: null, headers: { Cookie: owner.cookie } };
  t.is((await tenant.api('GET', '/tenant', withCookie)).status, 401);
});

test.serial(
  'a route of the API that was given no role is not served, even to an owner',
  async (t) => {
    const listed = Object.values(TABLE).flat();
    for (const route of routes.map(nameOf).filter((name) => !listed.includes(name))) {
      const { body } = await callAs(office.owner, route);
      t.regex(body.error, /^No such route|does not take that method/, route);
    }
  },
);

test.serial('only an owner makes or replaces a full key', async (t) => {
  const { admin, owner } = office;
  t.is((await admin.call('POST', '/keys', { scope: 'full' })).body.code, 'role');
  t.regex((await admin.call('POST', '/keys', { scope: 'print' })).body.key, /^cpk_/);
  t.regex((await owner.call('POST', '/keys', { scope: 'full' })).body.key, /^cpk_/);

  const { mark } = (await admin.get('/keys')).keys.findLast(({ scope }) => scope === 'full');
  t.is((await admin.call('POST', `/keys/${mark}/rotate`)).body.code, 'role');
  t.is((await owner.call('POST', `/keys/${mark}/rotate`)).status, 200);
});

test.serial("a viewer and a reviewer see only the host of a connection's URL", async (t) => {
  const { url, secret } = await office.tenant.connect();
  for (const role of ROLES) {
    const { body, bytes } = await office[role].call('GET', '/connections');
    t.is(body.connections[0].host, new URL(url).host);
    t.is(bytes.includes(new URL(url).pathname), role === 'admin' || role === 'owner', role);
    t.false(bytes.includes(secret));
  }
});

test.serial("the audit log names the user, whatever the request's body says", async (t) => {
  await office.admin.call('POST', '/resume', { by: 'someone else' });
  t.like((await office.tenant.auditLog('tenant.resumed'))[0], {
    actor: 'admin@example.com',
    detail: { via: `user:${office.admin.id}` },
  });
});

test.serial(
  "the tenant's state holds in the panel too, except for one's own account",
  async (t) => {
    const { tenant, owner } = office;
    await tenant.setAccess('read_only');
    t.is((await owner.call('GET', '/keys')).status, 200);
    t.is((await owner.call('POST', '/pause')).body.code, 'read_only');
    await tenant.setAccess('suspended');
    t.is((await owner.call('GET', '/keys')).body.code, 'suspended');
    t.is((await owner.call('DELETE', '/session')).status, 200);
  },
);

test('an admin cannot reach a higher role through another user', async (t) => {
  const { tenant, owner, admin, viewer } = await newOffice();
  const refused = [
    ['POST', '/users', { email: 'new@example.com', role: 'owner' }],
    ['POST', '/users', { email: 'new@example.com', role: 'admin' }],
    ['PATCH', `/users/${viewer.id}`, { role: 'owner' }],
    ['PATCH', `/users/${admin.id}`, { role: 'owner' }],
    ['PATCH', `/users/${owner.id}`, { role: 'viewer' }],
    ['POST', `/users/${owner.id}/link`],
    ['DELETE', `/users/${owner.id}`],
  ];
  for (const request of refused) t.is((await admin.call(...request)).body.code, 'role', request[1]);

  const { url } = (await admin.call('POST', `/users/${viewer.id}/link`)).body;
  await owner.call('PATCH', `/users/${viewer.id}`, { role: 'owner' });
  t.is((await new Member(tenant, viewer.email).redeem(url)).status, 404);
});

test('a change of role holds at once, and one owner always remains', async (t) => {
  const owner = await Member.owner(await stack.tenant());
  t.is((await owner.call('DELETE', `/users/${owner.id}`)).status, 409);

  const second = await owner.invite('owner', 'second@example.com');
  const answers = await Promise.all([
    owner.call('PATCH', `/users/${second.id}`, { role: 'viewer' }),
    second.call('PATCH', `/users/${owner.id}`, { role: 'viewer' }),
  ]);
  t.deepEqual(answers.map(({ status }) => status).sort(), [200, 403]);

  const [winner, loser] = answers[0].status === 200 ? [owner, second] : [second, owner];
  t.is((await loser.call('GET', '/users')).status, 403);
  await winner.call('DELETE', `/users/${loser.id}`);
  t.false(await loser.isSignedIn());
});
