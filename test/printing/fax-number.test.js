import test from 'ava';
import * as fc from 'fast-check';
import { foldFaxNumber, maskFaxNumber, maskInText } from '../../core/printing/fax-number.ts';

const holds = (t, ...parts) =>
  t.notThrowsAsync(fc.assert(fc.property(...parts), { seed: 4, numRuns: 500 }));

const digits = (count) => fc.stringMatching(new RegExp(`^\\d{${count}}$`));
const startingWith = (prefixes, length) =>
  fc
    .constantFrom(...prefixes)
    .chain((start) => digits(length - start.length).map((rest) => start + rest));

// 0460, 0470 and 0980 are area codes, although they look like 0570 and 0990.
const ordinary = fc.oneof(
  startingWith(['035', '066', '0112', '0453', '0422', '0460', '0470', '0980', '09969', '0120'], 10),
  startingWith(['050', '0601', '070', '080', '090', '0800'], 11),
);

const fullWidth = (text) =>
  text.replace(/[+\d]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));

/** Ways in which people type a number. */
const spellingsOf = (number) =>
  fc
    .record({
      start: fc.constantFrom('0', '+81', '+81 (0)', '+81-0'),
      gaps: fc.array(fc.constantFrom('', '-', ' ', '　', 'ー', '−', '‐', 'ｰ', '（', ')', '.'), {
        minLength: 16,
      }),
      wide: fc.boolean(),
    })
    .map(({ start, gaps, wide }) => {
      const typed = start + [...number.slice(1)].map((digit, i) => digit + gaps[i]).join('');
      return { number, typed: wide ? fullWidth(typed) : typed };
    });

test('every spelling of an ordinary number folds to its digits', async (t) => {
  await holds(
    t,
    ordinary.chain(spellingsOf),
    ({ number, typed }) => foldFaxNumber(typed) === number,
  );
});

test('international, premium and special numbers are refused in every spelling', async (t) => {
  const prefixes = ['010', '0990', '0570', '0180', '0170', '020', '0600'];
  const special = fc.integer({ min: 9, max: 14 }).chain((length) => startingWith(prefixes, length));
  await holds(t, special.chain(spellingsOf), ({ typed }) => foldFaxNumber(typed) === null);
  for (const length of [10, 11]) {
    await holds(t, startingWith(['00'], length), (typed) => foldFaxNumber(typed) === null);
  }
});

test('a prefix, a pause or a tone spoils an ordinary number', async (t) => {
  const prefix = fc.constantFrom('184', '186', '0033', '010', '+', '+1', '0,');
  await holds(t, prefix, ordinary, (start, number) => foldFaxNumber(start + number) === null);
  const tone = fc.constantFrom(...',;*#pPwW＃＊、');
  await holds(t, ordinary, fc.nat(10), tone, (number, at, mark) => {
    return foldFaxNumber(number.slice(0, at) + mark + number.slice(at)) === null;
  });
});

test('a digit too many or too few is refused, and so are short codes', async (t) => {
  await holds(t, ordinary, digits(1), (number, extra) => {
    return foldFaxNumber(number + extra) === null && foldFaxNumber(number.slice(0, -1)) === null;
  });
  for (const short of ['', '110', '119', '104', '1234-5678']) t.is(foldFaxNumber(short), null);
});

test('whatever is typed, only digits reach the modem', async (t) => {
  const typed = fc.tuple(ordinary, fc.string({ unit: 'binary', maxLength: 2 }), fc.nat(11));
  await holds(t, typed, ([number, noise, at]) => {
    const folded = foldFaxNumber(number.slice(0, at) + noise + number.slice(at));
    return folded === null || /^0[1-9]\d{8,9}$/.test(folded);
  });
});

test('a mask shows the last four digits, in a message too', async (t) => {
  t.is(maskFaxNumber(''), '');
  t.is(maskInText('job 1234567890 jammed', ''), 'job 1234567890 jammed');
  await holds(t, ordinary, (number) => {
    const masked = `******${number.slice(-4)}`;
    return (
      maskFaxNumber(number) === masked && maskInText(`to ${number}.`, number) === `to ${masked}.`
    );
  });
});
