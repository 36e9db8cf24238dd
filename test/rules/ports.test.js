import test from 'ava';
import { freePort } from '../../cli/instance/ports.ts';

test('a port that was chosen is not chosen again, although nothing listens on it yet', async (t) => {
  const port = await freePort();
  t.not(await freePort(port), port);
});
