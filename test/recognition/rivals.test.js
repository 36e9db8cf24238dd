import test from 'ava';
import { recognize } from '../../ocr/recognition/recognize.ts';
import { INVOICE, ORDER, page } from './pages.js';

const reasonsOf = (sketch) => recognize([page(sketch)]).review_reasons;

const doubts = test.macro((t, sketch, field) => {
  t.deepEqual(reasonsOf(sketch), [{ code: 'low_confidence', field }]);
});

test(
  'two dates with the same label leave the date in doubt',
  doubts,
  `${INVOICE}\nお支払期限 | 2026/5/29 | |`,
  'due_date',
);

test(
  'a third company leaves an unlabelled issuer in doubt',
  doubts,
  `${INVOICE}\n\n株式会社かもめ物産`,
  'issuer_name',
);

test(
  'a date whose words are about paying is not trusted as the issue date',
  doubts,
  INVOICE.replace('発行日：', '引落予定：'),
  'issue_date',
);

test('a company that heads its block wins over a clerk by the label', (t) => {
  const { fields } = recognize([page(`${INVOICE}\n発行者：山田`)]);
  t.is(fields.issuer_name.value, '株式会社あおい商会');
});

test('neither a translated label nor お得意様No. names a party', (t) => {
  const sketch = ORDER.replace('貴社名', '発注者 Buyer').replace(
    'みほん工業株式会社 行',
    'お得意様No. 70315\n$&',
  );
  const { fields } = recognize([page(sketch)]);
  t.is(fields.issuer_name.value, '有限会社ひので食品');
  t.is(fields.recipient_name.value, 'みほん工業株式会社');
});

test('the same value printed twice is no rival', (t) => {
  t.deepEqual(reasonsOf(`${INVOICE}\nお支払期限 | 2026年4月30日 | |\n株式会社あおい商会`), []);
});

test('premises after an unknown label may be the place to deliver to', (t) => {
  t.deepEqual(reasonsOf(ORDER.replace('1月6日 | |', '1月6日 | 荷降ろし | 第二倉庫')), [
    { code: 'possibly_missed', field: 'ship_to' },
  ]);
});
