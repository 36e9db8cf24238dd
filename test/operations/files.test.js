import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { parse } from 'yaml';
import { trimLog } from '../../cli/instance/log-file.ts';
import { DYNAMIC_CONFIG } from '../../cli/instance/temporal.ts';
import { Limits } from '../../core/tenants/plans.ts';

const read = (path) => readFileSync(path, 'utf8');
const { services } = parse(read('docker-compose.yml'), { merge: true });

test('a long log moves aside while its writer goes on', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'cloudpaper-log-'));
  t.teardown(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'server.log');
  await using log = await open(path, 'a');
  for (const text of ['x'.repeat(6_000_000), 'later']) {
    await log.write(text);
    await trimLog(path);
  }
  t.deepEqual([read(path), read(`${path}.1`).length], ['later', 6_000_000]);
});

test('Compose publishes only the proxy, and has no default secret', (t) => {
  const published = Object.keys(services).filter((name) => services[name].ports);
  t.deepEqual(published, ['proxy']);
  const variables = Object.values(services).flatMap(({ environment }) =>
    Object.entries(environment),
  );
  for (const [name, value] of variables.filter(([name]) => /PASSWORD|PWD|KEY$/.test(name))) {
    // With no value, it comes from .env or stays unset.
    if (value === null) continue;
    t.regex(value, /^\$\{\w+(:\?.*)?\}$/, name);
  }
});

test('Compose keeps documents in one volume that every process shares', (t) => {
  for (const name of ['api', 'worker', 'migrate']) {
    t.true(services[name].volumes?.includes('data:/data'), name);
    t.is(services[name].environment.CLOUDPAPER_S3_BUCKET, null);
  }
});

test("Compose's Temporal serves HTTP only on a port that browsers block", (t) => {
  const uiPort = services['temporal-ui'].environment.TEMPORAL_UI_PORT;
  t.deepEqual([uiPort, services.temporal.environment.FRONTEND_HTTP_PORT], [10_080, 10_080]);
  t.true(read('deploy/Caddyfile').includes(`temporal-ui:${uiPort}`));
});

test("Compose's Temporal is tuned like the embedded one", (t) => {
  const tuning = Object.entries(parse(read('deploy/temporal.yaml')));
  t.deepEqual(
    tuning.map(([name, [{ value }]]) => `${name}=${value}`),
    DYNAMIC_CONFIG,
  );
});

test('the manual lists every setting and every limit of a plan', (t) => {
  const names = [
    ...read('core/settings.ts').match(/CLOUDPAPER_\w+/g),
    ...Object.keys(Limits.shape),
  ];
  const manual = read('docs/operating.md');
  t.deepEqual(
    names.filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});
