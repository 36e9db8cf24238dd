import test from 'ava';
import * as fc from 'fast-check';
import { parseLimitAssignment } from '../../cli/units.ts';
import { isMassExpiry } from '../../core/items/expiry.ts';
import { DAY } from '../../core/time.ts';

test('limits are parsed with their units', (t) => {
  for (const [assignment, expected] of [
    ['capacity_bytes=200GiB', 200 * 2 ** 30],
    ['capacity_bytes=１．５　ＴＢ', 1.5e12],
    ['intake_bytes_per_day = 500 mib', 500 * 2 ** 20],
    ['capacity_bytes=1e9', 1e9],
    ['history_max_items=1,000,000', 1e6],
    ['history_days=7y', 2557],
    ['unacked_seconds=14d', 14 * DAY],
    ['acked_seconds=0.5', 0.5],
    ['retry_seconds=[30s, 2m, 1h]', [30, 120, 3600]],
    ['retry_seconds=[]', []],
    ['ocr_pages_per_month=null', null],
  ]) {
    t.deepEqual(parseLimitAssignment(assignment)[1], expected, assignment);
  }
});

test('an ambiguous or foreign unit is rejected by name', (t) => {
  for (const value of ['200G', '1,5GB', '7d', '-1', '']) {
    t.throws(() => parseLimitAssignment(`capacity_bytes=${value}`), { message: /GiB/ }, value);
  }
  t.throws(() => parseLimitAssignment('history_days=6m'), { message: /\(d, y\)/ });
  t.throws(() => parseLimitAssignment('max_devices=5GiB'), { message: /not a number\./ });
});

test('every JSON number and list keeps its value', async (t) => {
  const count = fc.maxSafeNat();
  const isUnchanged = (value) =>
    t.deepEqual(parseLimitAssignment(`capacity_bytes=${JSON.stringify(value)}`)[1], value);
  await fc.assert(fc.property(fc.oneof(count, fc.array(count)), isUnchanged), { seed: 1 });
});

test('expiry is held after a gap, unless the gap is short and the ratio small', (t) => {
  const isHeld = (gapDays, itemCount, rest) =>
    isMassExpiry(
      { gapSeconds: gapDays * DAY, itemCount, recordCount: 0, overdueSeconds: 0, ...rest },
      1000,
    );
  t.false(isHeld(0.01, 1000), 'a bulk import expires on its day');
  t.false(isHeld(9, 100));
  t.true(isHeld(2, 101));
  t.true(isHeld(15, 1));
  t.true(isHeld(15, 0, { recordCount: 1 }));
  t.true(isHeld(0.01, 1, { overdueSeconds: 15 * DAY }));
  t.false(isHeld(4000, 0));
});
