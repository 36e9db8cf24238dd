import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { engines } from '../../cli/engines/index.ts';
import { Reader } from '../../ocr/reader.ts';
import { cellsOf, FORMS } from './forms.js';
import { faxOf, FORMS_PDF, scanOf } from './scans.js';

const reader = new Reader({ engines, size: 1 });
const folder = await mkdtemp(join(tmpdir(), 'cloudpaper-forms-'));
test.after.always(() => Promise.all([reader.close(), rm(folder, { recursive: true })]));

async function cellsIn(t, path, mime, page = 1) {
  const request = { path, mime, page, mode: 'text+tables', lang: 'ja+en', capture: 'auto' };
  const { tables } = await reader.readPage(request);
  t.is(tables.length, 1);
  return tables[0].cells;
}

const placeOf = ({ row, col, row_span, col_span }) => ({ row, col, row_span, col_span });
const plain = (text) => text.normalize('NFKC').replace(/\s/g, '');

/** Every cell must be in its place. The engine may misread some, which its own tests measure. */
async function checkPicture(t, form, bytes, mime) {
  const path = join(folder, crypto.randomUUID());
  await writeFile(path, bytes);
  const [cells, wanted] = [await cellsIn(t, path, mime), cellsOf(form)];
  t.deepEqual(cells.map(placeOf), wanted.map(placeOf));
  const right = cells.filter(({ text }, at) => plain(text) === plain(wanted[at].text));
  t.true(right.length >= 0.5 * cells.length, cells.map(({ text }) => text).join('|'));
}

for (const [index, form] of FORMS.entries()) {
  test.serial(`${form.name} comes out cell for cell from its text layer`, async (t) => {
    const cells = await cellsIn(t, FORMS_PDF, 'application/pdf', index + 1);
    t.deepEqual(
      cells.map((cell) => ({ ...placeOf(cell), text: cell.text })),
      cellsOf(form),
    );
  });

  test.serial(`${form.name} has the same cells on a tilted scan`, async (t) => {
    await checkPicture(t, form, await scanOf(index + 1), 'image/jpeg');
  });
}

test.serial('a standard fax keeps a dark header and dotted rules', async (t) => {
  for (const index of [0, 2]) {
    await checkPicture(t, FORMS[index], await faxOf(index + 1, { dpi: 98 }), 'image/tiff');
  }
});
