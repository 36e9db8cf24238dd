import type { Db } from './connect.ts';
import { deviceStatus } from './devices.ts';

type Profile = { name: string; paper?: string; duplex?: string; color?: string; tray?: string };

export interface PrinterRow {
  deviceId: string;
  ref: string;
  name: string;
  kind: 'document' | 'label' | 'fax';
  state: 'idle' | 'printing' | 'stopped' | 'offline' | 'unknown';
  reasons: string[];
  profiles: Profile[];
}

export async function replacePrinters(
  tx: Db,
  tenantId: string,
  deviceId: string,
  printers: Omit<PrinterRow, 'deviceId'>[],
) {
  await tx`delete from printers where tenant_id = ${tenantId} and device_id = ${deviceId}`;
  if (printers.length === 0) return;
  const rows = printers.map((printer) => {
    return { ...printer, tenantId, deviceId, profiles: tx.json(printer.profiles) };
  });
  await tx`insert into printers ${tx(rows)}`;
}

export async function selectPrintersOf(sql: Db, tenantId: string, deviceId: string) {
  return sql<PrinterRow[]>`
    select * from printers where tenant_id = ${tenantId} and device_id = ${deviceId} order by ref`;
}

/** The printers of active PCs, each with whether its PC is online. */
export async function selectActivePrinters(sql: Db, tenantId: string) {
  return sql<(PrinterRow & { online: boolean })[]>`
    select printers.*, online from printers join devices on devices.id = device_id
    where printers.tenant_id = ${tenantId} and ${deviceStatus(sql)} = 'active'
    order by devices.created_at, device_id, ref`;
}
