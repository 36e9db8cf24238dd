import { listed } from '../../format.ts';
import { t } from '../../language.ts';
import { Noted } from '../../parts/list.tsx';
import { Status, type Look } from '../../parts/status.tsx';
import type { Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';

export type Printer = Answers['GET /printers']['printers'][number];

export const PRINTER_KINDS: Record<Printer['kind'], string> = {
  document: t('Documents', '文書'),
  label: t('Labels', 'ラベル'),
  fax: t('Fax', 'FAX'),
};

const STATES: Record<Printer['state'], Look> = {
  idle: ['good', t('Ready', '待機中')],
  printing: ['busy', t('Printing', '印刷中')],
  stopped: ['bad', t('Stopped', '停止')],
  offline: ['warning', t('Offline', 'オフライン')],
  unknown: ['quiet', t('Unknown', '不明')],
};

/** The commonest of IPP's printer-state-reasons. Others show as the printer names them. */
const REASONS: Record<string, string> = {
  'media-empty': t('Out of paper', '用紙切れ'),
  'media-needed': t('Needs paper', '用紙が必要です'),
  'media-jam': t('Paper jam', '紙づまり'),
  'toner-low': t('Toner low', 'トナー残りわずか'),
  'toner-empty': t('Out of toner', 'トナー切れ'),
  'door-open': t('A door is open', 'カバーが開いています'),
  paused: t('Paused', '一時停止中'),
};

export function PrinterState({ printer: { state, reasons } }: { printer: Printer }) {
  const words = reasons.map(
    (code) => REASONS[code.replace(/-(error|warning|report)$/, '')] ?? code,
  );
  return (
    <Noted note={listed(words)}>
      <Status look={STATES[state]} />
    </Noted>
  );
}

export function useDeviceName() {
  const devices = useAnswer('GET /devices', {}, { live: false }).data?.devices;
  return (id: string) => devices?.find((device) => device.id === id)?.name ?? '';
}
