import { Monitor } from 'lucide-react';
import { formatDate, formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { act, askFirst, openDialog } from '../../parts/actions.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page, Section } from '../../parts/page.tsx';
import { pauseChoice } from '../../parts/pause.ts';
import { Status, type Look } from '../../parts/status.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { Pairing } from './pairing.tsx';
import { PRINTER_KINDS, PrinterState, useDeviceName, type Printer } from './printer.tsx';

type Device = Answers['GET /devices']['devices'][number];

function lookOf({ status, paused, online }: Device): Look {
  if (status === 'revoked') return ['quiet', t('Revoked', '失効')];
  if (status === 'stale') return ['bad', t('Needs confirming', '要再確認')];
  if (paused) return ['warning', t('Paused', '一時停止中')];
  return online ? ['good', t('Online', 'オンライン')] : ['warning', t('Offline', 'オフライン')];
}

const COLUMNS: Column<Device>[] = [
  { title: 'PC', cell: ({ name, os }) => <Noted note={os}>{name}</Noted> },
  { title: t('State', '状態'), cell: (device) => <Status look={lookOf(device)} /> },
  { title: t('Last seen', '最終接続'), cell: (device) => formatTime(device.last_seen) },
  {
    title: t('Approved', '承認'),
    cell: (device) => <Noted note={device.approved_by}>{formatDate(device.created_at)}</Noted>,
  },
  { title: '', cell: (device) => <DeviceActions device={device} /> },
];

export function Devices() {
  const query = useAnswer('GET /devices');
  const add = t('Pair a PC', 'PC を接続');
  return (
    <Page
      title={t('PCs', 'PC')}
      about={t(
        'A PC that runs the agent prints your jobs, and sends in scans and received faxes.',
        'エージェントを入れた PC が、印刷と FAX の送信、スキャンや受信 FAX の取り込みを行います。',
      )}
      actions={<AddButton onClick={() => openDialog(add, <Pairing />, 'lg')}>{add}</AddButton>}
    >
      <Loaded query={query}>
        {({ devices }) => (
          <List
            rows={devices}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            empty={
              <Empty icon={Monitor}>
                {t(
                  'No PCs yet. Pair one that can reach your printer or scanner.',
                  'PC はまだありません。プリンターや複合機を使える PC を接続しましょう。',
                )}
              </Empty>
            }
          />
        )}
      </Loaded>
      <Printers />
    </Page>
  );
}

function Printers() {
  const printers = useAnswer('GET /printers').data?.printers ?? [];
  const deviceName = useDeviceName();
  if (printers.length === 0) return null;
  const columns: Column<Printer>[] = [
    { title: t('Printer', 'プリンター'), cell: ({ name }) => name },
    { title: 'PC', cell: (printer) => deviceName(printer.device_id) },
    { title: t('Kind', '種類'), cell: ({ kind }) => PRINTER_KINDS[kind] },
    { title: t('State', '状態'), cell: (printer) => <PrinterState printer={printer} /> },
    { title: t('Profiles', '印刷設定'), cell: ({ profiles }) => profiles.join(', ') },
  ];
  return (
    <Section
      title={t('Printers', 'プリンター')}
      about={t('Added on each PC, in the agent.', 'それぞれの PC のエージェントで追加します。')}
    >
      <List rows={printers} rowKey={(row) => `${row.device_id} ${row.ref}`} columns={columns} />
    </Section>
  );
}

function DeviceActions({ device: { id, name, status, paused } }: { device: Device }) {
  if (!useRole('admin') || status === 'revoked') return null;
  const args = { params: { id } };
  const revoke = t('Revoke', '失効させる');
  const askToRevoke = () =>
    askFirst({
      title: t(`Revoke ${name}?`, `「${name}」を失効させますか？`),
      text: t(
        'It is shut out for good, and its waiting jobs are cancelled. To use it again, pair it anew.',
        'この PC は接続できなくなり、待機中のジョブは取り消されます。再び使うには、接続からやり直します。',
      ),
      label: revoke,
      action: () => call('POST /devices/:id/revoke', args),
    });
  return (
    <RowMenu
      name={name}
      choices={[
        status === 'stale' && {
          label: t('Confirm that it is still ours', '再確認して使用を続ける'),
          run: () => act(() => call('POST /devices/:id/confirm', args)),
        },
        pauseChoice({
          name,
          paused,
          effect: t(
            'It prints nothing, and its scans wait on the PC.',
            'この PC での印刷が止まります。スキャンした書類は、再開まで PC に残ります。',
          ),
          pause: () => call('POST /devices/:id/pause', args),
          lift: () => call('POST /devices/:id/resume', args),
        }),
        { label: revoke, run: askToRevoke, danger: true },
      ]}
    />
  );
}
