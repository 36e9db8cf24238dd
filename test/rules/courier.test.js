import test from 'ava';
import { Courier } from '../../core/webhooks/courier.ts';

const policy = { publicUrl: new URL('http://localhost:8080'), webhookAllow: [] };
const letter = { headers: {}, body: '{}', timeoutSeconds: 10 };

test('each attempt applies the URL rule and the address rule again', async (t) => {
  // With no address at all, nothing could be dialled even if the rule failed.
  const asked = [];
  const courier = new Courier(policy, async (name) => (asked.push(name), []));
  t.teardown(() => courier.close());
  t.like(await courier.post({ ...letter, url: 'https://hooks.example.com/' }), {
    error: 'private_address',
  });
  t.like(await courier.post({ ...letter, url: 'https://hooks.example.com:8443/' }), {
    error: 'url_not_allowed',
  });
  t.deepEqual(asked, ['hooks.example.com']);
});
