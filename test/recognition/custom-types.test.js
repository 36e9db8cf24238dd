import { execFile } from 'node:child_process';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import test from 'ava';
import { DocumentType } from '../../ocr/recognition/document-type.ts';
import { recognize } from '../../ocr/recognition/recognize.ts';
import { linesOf, ORDER, page, valuesOf } from './pages.js';

const manual = await readFile('docs/recognition.md', 'utf8');
const example = JSON.parse(/```json\n(.*?)```/s.exec(manual)[1]);
const type = DocumentType.parse(example);

const FORM = `
  | #発注書 | ひので食品
  店番 | 042 | |
  手配日 | R8.3.2 | |

  自社コード | 品名 | バラ | 便
  10-442 | 濃口醤油 | 12 | 朝
  10-907 | 料理酒 | 3 | 夕`;

test('the type in the manual reads its form, and wins over the built-in type', (t) => {
  const result = recognize([page(FORM)], [type]);
  t.like(result, { document_type: 'hinode_order', needs_review: false });
  t.deepEqual(valuesOf(result), { store: '042', issue_date: '2026-03-02' });
  t.deepEqual(linesOf(result), [
    { product_code: '10-442', quantity: 12, run: '朝' },
    { product_code: '10-907', quantity: 3, run: '夕' },
  ]);
});

test('a custom type leaves other senders and other headings alone', (t) => {
  t.is(recognize([page(FORM.replace('ひので', 'あおい'))], [type]).document_type, 'purchase_order');
  t.is(
    recognize([page(ORDER.replace('FAX注文書', '納品書'))], [type]).document_type,
    'delivery_note',
  );
});

test('labels are words, not patterns', (t) => {
  const odd = DocumentType.parse({
    ...example,
    fields: [{ ...example.fields[0], labels: ['(a+)+$', '[店部]番'] }],
  });
  t.like(recognize([page(FORM)], [odd]), {
    fields: {},
    review_reasons: [{ code: 'missing_field', field: 'store' }],
  });
});

test('a type that cannot work is refused with the cause', (t) => {
  const causeOf = (changes) =>
    DocumentType.safeParse({ ...example, ...changes }).error.issues[0].message;
  t.regex(causeOf({ name: 'unknown' }), /reserved/);
  t.regex(causeOf({ fields: [{ ...example.fields[0], name: 'constructor' }] }), /reserved/);
  t.regex(causeOf({ fields: [example.fields[0], example.fields[0]] }), /one name/);
  t.regex(causeOf({ columns: [{ ...example.columns[0], name: 'box' }] }), /cannot be named/);
  t.regex(causeOf({ headings: [], required_cues: [] }), /no document can have this type/);
  t.regex(causeOf({ headings: ['--'] }), /letter or a digit/);
});

const read = (...args) =>
  promisify(execFile)(process.execPath, ['bin/cloudpaper.js', 'read', '--json', ...args]);

test('`read` recognises the sample invoice, as a PDF and as a scan', async (t) => {
  const { stdout } = await read('samples/invoice.pdf', 'samples/invoice.jpg');
  const [pdf, scan] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).recognition);
  for (const result of [pdf, scan]) {
    t.like(valuesOf(result), {
      recipient_name: 'みほん工業株式会社',
      issuer_registration_number: 'T7123456789012',
      document_number: 'INV-2026-0331',
      issue_date: '2026-03-31',
      total: 126720,
    });
  }
  t.deepEqual(pdf.review_reasons, []);
  t.deepEqual(
    scan.line_items.map(({ amount }) => amount),
    pdf.line_items.map(({ amount }) => amount),
  );
});

test('`read --types` tries a type from a file, and says what is wrong with one', async (t) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'cloudpaper-types-'));
  const file = join(folder.path, 'types.json');
  await writeFile(
    file,
    `\ufeff${JSON.stringify([{ ...example, headings: [], required_cues: ['みほん工業'] }])}`,
  );
  const { stdout } = await read('--types', file, 'samples/invoice.pdf');
  t.is(JSON.parse(stdout).recognition.document_type, 'hinode_order');

  await writeFile(
    file,
    JSON.stringify({ ...example, fields: [{ ...example.fields[0], kind: 'money' }] }),
  );
  const { stderr } = await t.throwsAsync(read('--types', file, 'samples/invoice.pdf'));
  t.regex(stderr, /fields\[0\]\.kind/);
});
