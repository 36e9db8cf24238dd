import { readFileSync } from 'node:fs';
import test from 'ava';
import * as fc from 'fast-check';
import { fold, gramsOf, gramsToFind } from '../../core/review/search-text.ts';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);
const INVOICE = readFileSync(new URL('../../samples/invoice.pdf', import.meta.url));
const RECOGNIZING = {
  inbox: { ocrMode: 'text+tables+recognize' },
  limits: { acked_seconds: 0.05 },
};

let tenant;
const names = {};
test.serial.before(async () => {
  tenant = await stack.tenant(RECOGNIZING);
  await tenant.setInbox('plain');
  names[await tenant.newArchivedItem(INVOICE)] = 'invoice';
  const memo = await tenant.newItem({
    name: '=cmd(),"メモ".pdf',
    bytes: makePdf({ text: 'Garden notes 100%' }),
  });
  await tenant.ocr(memo);
  const fields = { issuer_name: '＠山川園芸有限会社', issue_date: '2026-05-10', total: -500 };
  await tenant.api('PATCH', `/items/${memo}/fields`, {
    json: { revision: 1, document_type: 'receipt', fields },
  });
  names[memo] = 'memo';
  names[await tenant.newItem({ name: '請求の写真.pdf', bytes: makePdf() }, { inbox: 'plain' })] =
    'unread';
  await (await stack.tenant(RECOGNIZING)).upload(INVOICE, { query: '?wait=120' });
});

for (const [query, expected] of [
  [{}, 'unread memo invoice'],
  [{ q: '請求' }, 'unread invoice'],
  [{ q: '茶' }, 'invoice'],
  [{ q: 'ﾄﾅｰ　さんぷる' }, 'invoice'],
  [{ q: 'トナー 存在しない' }, ''],
  [{ q: '求請' }, ''],
  [{ q: '１２６７２０' }, 'invoice'],
  [{ q: 'GARDEN' }, 'memo'],
  [{ q: '山川' }, 'memo'],
  [{ q: '100%' }, 'memo'],
  [{ q: "_'; --" }, ''],
  [{ q: '請求', limit: 1 }, 'unread'],
  [{ type: 'invoice' }, 'invoice'],
  [{ counterparty: '㈱サンプル商事' }, 'invoice'],
  [{ counterparty: 'みほん工業', q: '緑茶' }, 'invoice'],
  [{ date_from: '令和8年3月31日', date_to: '2026/3/31' }, 'invoice'],
  [{ date_from: '2026-04-01' }, 'memo'],
  [{ amount_min: '¥126,720', amount_max: '126720' }, 'invoice'],
  [{ amount_max: '0' }, 'memo'],
  [{ state: 'received' }, 'unread memo'],
  [{ inbox: 'plain', q: '請求' }, 'unread'],
]) {
  test(`${JSON.stringify(query)} finds ${expected || 'nothing'}`, async (t) => {
    const { items } = await tenant.get(`/search?${new URLSearchParams(query)}`);
    t.is(items.map(({ id }) => names[id]).join(' '), expected);
  });
}

test('a cursor continues a search, and a bad date is named', async (t) => {
  const { next_cursor } = await tenant.get('/search?q=請求&limit=1');
  t.like(await tenant.get(`/search?q=請求&limit=1&cursor=${next_cursor}`), {
    items: [{ state: 'archived', recognition: { document_type: 'invoice', amount: 126_720 } }],
    next_cursor: '',
  });
  t.regex((await tenant.get('/search?date_to=soon')).error, /^date_to:/);
});

test("the CSV opens in Excel, and users' text stays text", async (t) => {
  const { bytes, headers } = await tenant.api('GET', '/search.csv?inbox=inbox');
  const [header, memo, invoice, end] = bytes.toString().split('\r\n');
  t.regex(headers.get('content-disposition'), /^attachment/);
  t.true(header.startsWith('\ufeffitem_id,'));
  t.regex(memo, /,"'=cmd\(\),""メモ"".pdf",.*,receipt,\w+,2026-05-10,-500,'@山川/);
  t.regex(invoice, /,archived,invoice,false,2026-03-31,126720,/);
  t.is(end, '');
});

test('a reader of the feed misses nothing while items arrive at once, and sees corrections', async (t) => {
  const busy = await stack.tenant(RECOGNIZING);
  await busy.setInbox('plain');
  const uploads = Array.from({ length: 12 }, (_, i) =>
    busy.newItem(makePdf(), { inbox: i % 2 ? 'plain' : 'inbox' }),
  );
  const seen = [];
  let cursor = '';
  const follow = async () => {
    const page = await busy.get(`/feed?wait=60&limit=5&cursor=${cursor}`);
    cursor = page.next_cursor;
    return page.items;
  };
  while (seen.length < 12) seen.push(...(await follow()));
  t.deepEqual(seen.map(({ id }) => id).sort(), (await Promise.all(uploads)).sort());
  t.deepEqual([...new Set(seen.map(({ ocr }) => ocr.status))].sort(), ['done', 'none']);
  t.deepEqual(await busy.get(`/feed?cursor=${cursor}`), { items: [], next_cursor: cursor });

  const { id } = seen.find(({ recognition }) => recognition);
  const waiting = follow();
  await busy.api('PATCH', `/items/${id}/fields`, { json: { revision: 1, confirm: true } });
  t.like(await waiting, [{ id, recognition: { revision: 2, confirmed: true } }]);
});

test("the index never rules out a text's own words", async (t) => {
  const character = fc.constantFrom(...'請求書アｱあＡa1１,- 𠮷');
  await fc.assert(
    fc.property(
      fc.array(character, { minLength: 1 }),
      fc.nat(9),
      fc.nat(4),
      (characters, from, length) => {
        const text = fold(characters.join(''));
        const word = [...text].slice(from, from + length + 1).join('');
        const wanted = gramsToFind('ten_a', [word]);
        t.true(wanted.every((gram) => gramsOf('ten_a', [text]).includes(gram)));
        t.is(wanted.length > 0, word !== '');
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});
