import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { build } from 'esbuild';
import { lines, pdf, scan, text } from '../ocr/paper.js';
import { TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { connectFreePort, inProject, scratchFolder, startReceiver } from './programs.js';

const stack = useStack(test);

/** A project that has the example, and of Cloud Paper only the client. */
async function installExample(t) {
  const folder = scratchFolder(t);
  const installed = join(folder, 'node_modules/cloudpaper');
  const { metafile } = await build({
    absWorkingDir: inProject(''),
    entryPoints: ['client/index.ts'],
    outfile: join(installed, 'client.mjs'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    metafile: true,
  });
  t.deepEqual(
    Object.keys(metafile.inputs).filter((path) => !path.startsWith('client/')),
    [],
  );
  writeFileSync(join(installed, 'package.json'), '{"exports": {"./client": "./client.mjs"}}');
  copyFileSync(inProject('examples/faxed-orders.js'), join(folder, 'example.mjs'));
  return { script: join(folder, 'example.mjs'), orders: join(folder, 'orders') };
}

function orderPage(total) {
  const rows = [
    ['品番', '品名', '数量', '単価', '金額'],
    ['A-100', 'コピー用紙', '10', '500', '5,000'],
    ['B-205', '封筒', '20', '150', '3,000'],
  ];
  const columns = [30, 100, 220, 270, 330, 390];
  const cells = rows.flatMap((row, i) =>
    row.flatMap((words, j) => [
      text(words, columns[j] + 6, 256 + 24 * i),
      `${columns[j]} ${250 + 24 * i} ${columns[j + 1] - columns[j]} 24 re S`,
    ]),
  );
  const content = [
    text('注文書', 170, 40, { size: 24 }),
    text('株式会社サンプル商事 御中', 30, 100),
    lines(['注文番号 PO-1042', '注文日 2026年3月2日', 'みほん工業株式会社'], 250, 120),
    text('納期 2026年3月16日', 30, 210),
    ...cells,
    lines(['小計 8,000', '消費税 800', `合計 ${total}`], 290, 340),
  ];
  return { content: content.join('\n') };
}

test('faxed orders become CSV files, those in doubt only after review', async (t) => {
  const tenant = await stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' } });
  const pc = await TestPc.ready(tenant);
  const { secret, port } = await connectFreePort(tenant, ['item.recognized', 'item.reviewed']);
  const { script, orders } = await installExample(t);
  const output = await startReceiver(t, process.execPath, [script, orders, port], {
    CLOUDPAPER_URL: tenant.url,
    CLOUDPAPER_KEY: await tenant.newKey('inbox'),
    CLOUDPAPER_WEBHOOK_SECRET: secret,
  });
  const fax = async (bytes) => (await pc.sendFile(bytes, { kind: 'fax' })).body.item_id;
  const csvOf = async (id) => {
    await tenant.itemIn(id, 'acked');
    return readFileSync(join(orders, `${id}.csv`), 'utf8');
  };

  await fax(readFileSync(inProject('samples/invoice.pdf')));
  const picture = (await scan(orderPage('8,800'))).threshold();
  const sound = await fax(
    await picture
      .tiff({ compression: 'ccittfax4', bitdepth: 1, xres: 200 / 25.4, yres: 200 / 25.4 })
      .toColourspace('b-w')
      .toBuffer(),
  );
  const shared = '"PO-1042","2026-03-02","みほん工業株式会社","2026-03-16"';
  t.deepEqual((await csvOf(sound)).split('\r\n'), [
    '\ufeff"注文番号","注文日","発注元","納期","品番","品名","数量","単位","単価","金額"',
    `${shared},"A-100","コピー用紙",10,,500,5000`,
    `${shared},"B-205","封筒",20,,150,3000`,
    '',
  ]);

  const doubtful = await fax(readFileSync((await pdf(orderPage('9,800'))).path));
  await until(() => output.stdout.includes(`${doubtful} needs review`));
  t.deepEqual(readdirSync(orders), [`${sound}.csv`]);
  const change_lines = [{ line: 1, values: { description: '=SUM(1,"2")' } }];
  const json = { revision: 1, fields: { total: 8800 }, change_lines };
  await tenant.api('PATCH', `/items/${doubtful}/fields`, { json });
  t.true((await csvOf(doubtful)).includes(`"B-205","'=SUM(1,""2"")",20`));
});
