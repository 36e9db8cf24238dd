import test from 'ava';
import { TOTP } from 'otpauth';
import { http } from '../support/http.js';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';
import { Member, PASSWORD } from './member.js';

const stack = useStack(test);

const newOwner = async () => Member.owner(await stack.tenant());
const elsewhere = ({ tenant, email }) => new Member(tenant, email);
const from = (address) => ({ headers: { 'X-Forwarded-For': address } });

test('the owner link makes one owner, even when it is opened twice at once', async (t) => {
  const tenant = await stack.tenant();
  const people = ['a@example.com', 'b@example.com'].map((email) => new Member(tenant, email));
  const answers = await Promise.all(people.map((person) => person.redeem(tenant.ownerUrl)));
  t.deepEqual(answers.map(({ status }) => status).sort(), [200, 404]);

  const winner = answers.findIndex(({ status }) => status === 200);
  t.regex(answers[winner].headers.get('set-cookie'), /samesite=strict; httponly/);
  t.like((await people[winner].get('/users')).users, [{ role: 'owner' }]);
});

test('a weak password is refused, and does not use the link up', async (t) => {
  const tenant = await stack.tenant();
  const owner = new Member(tenant, 'owner@example.com');
  for (const password of ['short', 'aaaaaaaaaaaaaaaa']) {
    t.regex((await owner.redeem(tenant.ownerUrl, { password })).body.error, /^password: /);
  }
  t.is((await owner.redeem(tenant.ownerUrl)).status, 200);
});

test('links and sessions expire, and keep to their tenant', async (t) => {
  const [owner, other] = await Promise.all([newOwner(), stack.tenant()]);
  t.is((await elsewhere(owner).redeem(other.ownerUrl)).status, 404);
  const visitor = Object.assign(new Member(other, owner.email), { cookie: owner.cookie });
  t.false(await visitor.isSignedIn());

  await stack.hub.sql`update setup_links set expires_at = now() where tenant_id = ${other.id}`;
  await stack.hub.sql`update sessions set expires_at = now() where user_id = ${owner.id}`;
  t.is((await visitor.redeem(other.ownerUrl)).status, 404);
  t.false(await owner.isSignedIn());
});

test('signing in takes full-width input, and signing out ends the session', async (t) => {
  const browser = elsewhere(await newOwner());
  const wrong = await browser.signIn({ password: 'not the password' });
  const unknown = await browser.signIn({ email: 'nobody@example.com' });
  t.deepEqual([wrong.status, wrong.body], [403, unknown.body]);

  await browser.signIn({ email: ' Ｏwner＠example.com', password: 'ｃorrect horse battery' });
  t.true(await browser.isSignedIn());
  const { cookie } = browser;
  await browser.call('DELETE', '/session');
  t.false(await Object.assign(browser, { cookie }).isSignedIn());
  t.like(await browser.tenant.auditLog(), [
    { kind: 'user.signed_out' },
    { kind: 'user.signed_in', actor: 'owner@example.com' },
    { kind: 'user.sign_in_failed' },
  ]);
});

test('ten wrong passwords shut out that address, and not the user', async (t) => {
  const browser = elsewhere(await newOwner());
  const guess = () => browser.signIn({ password: 'a guess' }, from('192.0.2.1'));
  const answers = await Promise.all(Array.from({ length: 13 }, guess));
  t.is(answers.filter(({ status }) => status === 429).length, 3);
  t.is((await browser.signIn({}, from('192.0.2.1'))).status, 429);
  t.is((await browser.signIn({}, from('192.0.2.2'))).status, 200);
});

// Alone, so that no code grows old behind the other tests' hashing.
test.serial(
  'with an authenticator, signing in takes a code, and each code works once',
  async (t) => {
    const owner = await newOwner();
    const { secret } = (await owner.call('POST', '/account/totp/new')).body;
    const codeIn = (seconds) =>
      new TOTP({ secret }).generate({ timestamp: Date.now() + seconds * 1000 });
    const enable = (code) =>
      owner.call('POST', '/account/totp/enable', { current_password: PASSWORD, secret, code });
    t.is((await enable(codeIn(600))).body.code, 'totp_wrong');
    t.is((await enable(codeIn(0))).status, 200);

    const browser = elsewhere(owner);
    t.is((await browser.signIn()).body.code, 'totp_required');
    const code = codeIn(30);
    t.is((await browser.signIn({ code })).status, 200);
    t.is((await browser.signIn({ code })).body.code, 'totp_wrong');

    await owner.call('POST', '/account/totp/disable', { current_password: PASSWORD });
    t.is((await browser.signIn()).status, 200);
  },
);

test('a new password needs the current one, and ends the other sessions', async (t) => {
  const owner = await newOwner();
  const phone = elsewhere(owner);
  await phone.signIn();
  const password = 'an altogether new one';
  const change = (current) =>
    owner.call('POST', '/account/password', { current_password: current, password });
  t.is((await change('wrong')).status, 403);
  t.is((await change(PASSWORD)).status, 200);
  t.deepEqual([await owner.isSignedIn(), await phone.isSignedIn()], [true, false]);
  t.is((await phone.signIn({ password })).status, 200);
});

test('the operator lets a locked-out office back in', async (t) => {
  const owner = await newOwner();
  const link = async (...email) => {
    const where = ['--data', stack.data, '--tenant', owner.tenant.ref];
    return (await cloudpaper(['user', 'link', ...email, ...where, '--json'])).lines[0].url;
  };
  const [reset, fresh] = await Promise.all([link('Owner@example.com'), link()]);
  t.is((await elsewhere(owner).join(reset)).id, owner.id);
  t.false(await owner.isSignedIn());

  const second = await new Member(owner.tenant, 'second@example.com').join(fresh);
  t.like((await second.get('/users')).users, [{ role: 'owner' }, { role: 'owner' }]);
});

test("another site's request is refused, though it carries the cookie", async (t) => {
  const owner = await newOwner();
  const pause = `${owner.tenant.url}/panel/api/pause`;
  t.is((await http('POST', pause, { headers: { Cookie: owner.cookie } })).body.code, 'origin');
  const sibling = { headers: { 'Sec-Fetch-Site': 'same-site' } };
  t.is((await owner.call('GET', '/keys', undefined, sibling)).body.code, 'origin');
  t.false((await owner.get('/tenant')).paused);
});
