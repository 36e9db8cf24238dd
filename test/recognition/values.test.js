import test from 'ava';
import * as fc from 'fast-check';
import { parseValue } from '../../ocr/recognition/parse-value.ts';
import {
  isValidJan,
  isValidRegistrationNumber,
} from '../../ocr/recognition/values/check-digits.ts';
import { findDates } from '../../ocr/recognition/values/dates.ts';
import { findAmounts } from '../../ocr/recognition/values/in-text.ts';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 200 });
const wide = (text) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const digits = (length) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));
const days = fc.date({
  min: new Date('2019-05-01'),
  max: new Date('2060-12-31'),
  noInvalidDate: true,
});

test('every spelling of a date gives that date, in either width', async (t) => {
  await holds(days, (day) => {
    const iso = day.toISOString().slice(0, 10);
    const [y, m, d] = iso.split('-').map(Number);
    const month = day.toLocaleString('en-US', { month: 'long', timeZone: 'UTC' });
    const spellings = [
      iso,
      iso.replaceAll('-', ''),
      `${y}/${m}/${d}`,
      `${y}.${m}.${d}`,
      `${y} 年 ${m} 月 ${d} 日`,
      `${y}年${m}月${d}日(火)`,
      `令和${y === 2019 ? '元' : y - 2018}年${m}月${d}日`,
      `R${y - 2018}.${m}.${d}`,
      `${month} ${d}, ${y}`,
      `${d} ${month.slice(0, 3)} ${y}`,
    ];
    for (const text of [...spellings, ...spellings.map(wide)])
      t.is(parseValue('date', text), iso, text);
  });
});

test('a date that does not exist, or could be two dates, is refused', (t) => {
  for (const text of [
    '2026/2/29',
    '2026-13-01',
    '03/04/2026',
    '3月15日',
    '8.3.31',
    '2026/3/311',
    '来週',
  ]) {
    t.is(parseValue('date', text), undefined, text);
  }
  t.is(parseValue('date', '2028年2月末日'), '2028-02-29');
  t.is(parseValue('date', '平成31年4月30日'), '2019-04-30');
});

test('a date with no year takes the year that puts it nearest', async (t) => {
  await holds(days, fc.integer({ min: -150, max: 150 }), (day, offset) => {
    const other = new Date(day.getTime() + offset * 86_400_000);
    const text = `${other.getUTCMonth() + 1}月${other.getUTCDate()}日`;
    const [found] = findDates(text, { near: day.toISOString().slice(0, 10) });
    t.is(found.value, other.toISOString().slice(0, 10));
  });
});

test('every spelling of an amount gives that amount, typed or on a page', async (t) => {
  await holds(fc.integer({ min: 1, max: 9_999_999_999 }), (amount) => {
    const grouped = amount.toLocaleString('en-US');
    const positive = [`${amount}`, grouped, `¥${grouped}-`, `¥ ${grouped}.-`, `金${grouped}円也`];
    const negative = [`△${grouped}`, `▲ ${grouped}`, `-¥${grouped}`, `¥-${grouped}`];
    for (const text of [...positive, ...negative]) {
      const wanted = positive.includes(text) ? amount : -amount;
      t.is(parseValue('amount', wide(text)), wanted, text);
      t.is(findAmounts(`合計 ${text}`, { isJapanese: true })[0].value, wanted, text);
    }
  });
});

test('amounts may be written in kanji, but not in any way at all', (t) => {
  t.is(parseValue('amount', '金壱拾弐万参千円也'), 123_000);
  t.is(parseValue('amount', '3万5000円'), 35_000);
  t.is(parseValue('amount', '(5.25)'), -5.25);
  t.is(parseValue('amount', 0), 0);
  for (const typed of ['', '1,00', '1 000', '1e3', '12abc', '1.2.3', NaN, Infinity, 1e20]) {
    t.is(parseValue('amount', typed), undefined, String(typed));
  }
});

test('the grouping of digits tells a decimal point from a thousands separator', (t) => {
  const valueOf = (text, style) => findAmounts(text, style).map(({ value }) => value);
  t.deepEqual(valueOf('1.320', { isJapanese: true, isScanned: true }), [1320]);
  t.deepEqual(valueOf('1.320', { isJapanese: true, isScanned: false }), [1.32]);
  t.deepEqual(valueOf('€1.234,56', {}), [1234.56]);
  t.deepEqual(valueOf('1.84-', {}), [-1.84]);
  t.deepEqual(valueOf('10% 2026/3/31 12:30 3点', { isJapanese: true }), []);
});

test('a registration number has one check digit, which catches a wrong digit but for 0 and 9', async (t) => {
  t.true(isValidRegistrationNumber('T7000012050002'));
  await holds(digits(12), fc.nat(11), fc.nat(9), (body, at, digit) => {
    const valid = [...'0123456789'].filter((check) =>
      isValidRegistrationNumber(`T${check}${body}`),
    );
    t.is(valid.length, 1);
    const misread = [...body].with(at, digit).join('');
    t.is(isValidRegistrationNumber(`T${valid[0]}${misread}`), body[at] % 9 === digit % 9);
  });
});

test('a JAN code has one check digit, which catches any wrong digit', async (t) => {
  t.true(isValidJan('4901234567894'));
  await holds(fc.oneof(digits(7), digits(12)), fc.nat(6), fc.nat(9), (body, at, digit) => {
    const valid = [...'0123456789'].filter((check) => isValidJan(body + check));
    t.is(valid.length, 1);
    t.is(isValidJan([...body].with(at, digit).join('') + valid[0]), Number(body[at]) === digit);
  });
});

test('other kinds are tidied as they are typed', (t) => {
  t.is(parseValue('registration_number', 'ｔ7-1234-5678-9012'), 'T7123456789012');
  t.is(parseValue('registration_number', 'T123'), undefined);
  t.is(parseValue('organization', '　みほん工業株式会社　御中'), 'みほん工業株式会社');
  t.is(parseValue('postal_code', '〒１０００００５'), '100-0005');
  t.is(parseValue('phone', '０３ー００００ー１１１１'), '03-0000-1111');
  t.is(parseValue('percent', '８％'), 8);
  t.is(parseValue('text', 'a\0b\r\nc'), 'a b c');
  t.deepEqual(parseValue('tax_breakdown', '10% 1,000 100; 8% 500'), [
    { rate: 10, taxable: 1000, tax: 100 },
    { rate: 8, taxable: 500 },
  ]);
});
