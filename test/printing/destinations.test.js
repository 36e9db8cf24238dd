import test from 'ava';
import { printer, refusal, tenantWithPc, TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

test('printers are listed with their state, and only a change of set-up is recorded', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const jammed = { state: 'stopped', reasons: ['media-jam'] };
  for (const status of [{}, jammed]) {
    await pc.call('PUT', '/printers', { printers: [printer('laser', 'label', status)] });
  }
  const listed = { device_id: pc.id, ref: 'laser', name: 'laser', kind: 'label' };
  t.deepEqual(await tenant.get('/printers'), {
    printers: [{ ...listed, profiles: ['default', '両面'], ...jammed }],
  });
  t.is((await tenant.auditLog('printers.changed')).length, 2);
});

test('a destination is made, replaced, paused and deleted', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const path = `/destinations/${encodeURIComponent('2F/複合機')}`;
  const shown = async () => (await tenant.get('/destinations')).destinations[0];
  t.deepEqual((await pc.destination('2F/複合機', { max_pages_per_job: 0 })).body, { ok: true });
  t.deepEqual(await shown(), {
    name: '2F/複合機',
    kind: 'document',
    device_id: pc.id,
    printer_ref: 'laser',
    profile: '',
    allow_auto: false,
    max_pages_per_job: 50,
    paused: false,
    pause_reason: '',
  });

  const settings = { profile: '両面', allow_auto: true, max_pages_per_job: 500 };
  await tenant.post(`${path}/pause`, {});
  await pc.destination('2F/複合機', settings);
  t.like(await shown(), { ...settings, paused: true, pause_reason: 'Paused by hand' });
  await tenant.post(`${path}/resume`, {});
  const id = await pc.newJob({ destination: '2F/複合機' });

  t.deepEqual((await tenant.api('DELETE', path)).body, { ok: true });
  t.is((await shown()).name, 'fax');
  t.is((await tenant.api('DELETE', path)).status, 404);
  t.is((await tenant.post(`${path}/resume`, {})).status, 404);
  t.is((await pc.ticket(id)).profile, '両面', 'its job goes on');
  const kinds = (await tenant.auditLog()).map(({ kind }) => kind);
  for (const change of ['changed', 'paused', 'resumed', 'deleted']) {
    t.true(kinds.includes(`destination.${change}`), change);
  }
});

test('a bad destination gets 422, naming the field', async (t) => {
  const [{ pc }, other] = await Promise.all([tenantWithPc(stack), tenantWithPc(stack)]);
  for (const [name, settings, field] of [
    ['x'.repeat(65), {}, 'name'],
    ['a\tb', {}, 'name'],
    ['a', { max_pages_per_job: 501 }, 'max_pages_per_job'],
    ['a', { max_pages_per_job: -1 }, 'max_pages_per_job'],
    ['a', { printer_ref: 'inkjet' }, 'printer_ref'],
    ['a', { device_id: other.pc.id }, 'printer_ref'],
    ['a', { profile: 'A3' }, 'profile'],
  ]) {
    const { status, body } = await pc.destination(name, settings);
    t.deepEqual([status, body.error.split(':')[0]], [422, field]);
  }
});

test("a ticket names the printer and its first profile in the PC's own spelling", async (t) => {
  const pc = await new TestPc(await stack.tenant()).pair();
  const ref = 'プリンタ'.normalize('NFD');
  const profiles = [{ name: 'A4' }, { name: 'A3' }];
  await pc.call('PUT', '/printers', { printers: [printer(ref, 'document', { profiles })] });
  await pc.destination('office', { printer_ref: 'プリンタ' });
  t.like(await pc.ticket(await pc.newJob()), { printer_ref: ref, profile: 'A4' });
});

test('a printer that has become a fax needs a number', async (t) => {
  const { pc } = await tenantWithPc(stack);
  await pc.call('PUT', '/printers', { printers: [printer('laser', 'fax')] });
  t.deepEqual(refusal(await pc.submit()), [422, 'fax_to']);
});
