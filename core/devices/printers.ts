import { isDeepStrictEqual } from 'node:util';
import * as db from '../../db/printers.ts';
import type { Printer } from '../../protocol/printers.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import type { Caller } from '../tenants/caller.ts';
import { asPc, type Pc } from './pc.ts';

/** What a silent PC last said of its printers may no longer be true, so they count as offline. */
export async function listPrinters(hub: Hub, { tenant }: Caller): Promise<db.PrinterRow[]> {
  const printers = await db.selectActivePrinters(hub.sql, tenant.id);
  return printers.map((row) => (row.online ? row : { ...row, state: 'offline', reasons: [] }));
}

/** Replaces a PC's printers. Their states change all day, so those stay out of the audit log. */
export function reportPrinters(hub: Hub, pc: Pc, printers: Printer[]) {
  return asPc(hub, pc, async (tx, { tenant, device }) => {
    const before = await db.selectPrintersOf(tx, tenant.id, device.id);
    await db.replacePrinters(tx, tenant.id, device.id, printers);
    if (isDeepStrictEqual(setUp(before), setUp(printers))) return;
    const refs = printers.map(({ ref }) => ref);
    await audit(tx, pc, 'printers.changed', { device_id: device.id, refs });
  });
}

function setUp(printers: Omit<db.PrinterRow, 'deviceId'>[]) {
  return new Map(printers.map(({ ref, name, kind, profiles }) => [ref, { name, kind, profiles }]));
}
