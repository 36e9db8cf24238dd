import { Anchor, Button, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import { Link } from 'wouter';
import { formatExactTime, formatNumber } from '../../format.ts';
import { t } from '../../language.ts';
import { act, openDialog } from '../../parts/actions.tsx';
import { Copyable } from '../../parts/copyable.tsx';
import { Facts } from '../../parts/facts.tsx';
import { List, type Column } from '../../parts/list.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Status, type Look } from '../../parts/status.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { eventName } from './event-names.ts';

export type Delivery = Answers['GET /deliveries']['deliveries'][number];
type Attempt = Answers['GET /deliveries/:id']['attempts'][number] & { number: number };

export const DELIVERY_STATES: Record<Delivery['state'], Look> = {
  queued: ['quiet', t('Queued', '順番待ち')],
  sending: ['busy', t('Sending', '送信中')],
  retrying: ['warning', t('Retrying', '再送待ち')],
  delivered: ['good', t('Delivered', '送信済み')],
  failed: ['bad', t('Failed', '失敗')],
  cancelled: ['quiet', t('Cancelled', '取り消し')],
};

const ERRORS: Record<string, string> = {
  status: t('The answer was not 2xx', '応答が 2xx ではありません'),
  timeout: t('No answer in time', '時間内に応答がありません'),
  private_address: t('The name leads to a private address', '内部のアドレスには送信できません'),
  url_not_allowed: t('The URL is no longer allowed', 'この URL は許可されていません'),
  connection_disabled: t('The connection is disabled', '送信先が無効です'),
  subject_deleted: t('Its subject was deleted', '対象が削除されました'),
  too_large: t('The body is too large', '本文が大きすぎます'),
  ECONNREFUSED: t('The connection was refused', '接続を拒否されました'),
  ENOTFOUND: t('The host name was not found', 'ホスト名が見つかりません'),
};

export const deliveryError = (code: string) => ERRORS[code] ?? code;

const ATTEMPTS: Column<Attempt>[] = [
  { title: t('Attempt', '試行'), cell: ({ number, at }) => `${number}. ${formatExactTime(at)}` },
  {
    title: t('Answer', '応答'),
    cell: ({ status, error }) =>
      status ? <Status look={[error ? 'bad' : 'good', `HTTP ${status}`]} /> : deliveryError(error),
  },
  {
    title: t('Took', '所要時間'),
    cell: (row) => `${formatNumber(row.duration_ms)} ms`,
    numeric: true,
  },
];

export function openDelivery(id: string) {
  openDialog(t('Delivery', '送信の詳細'), <DeliveryDetails id={id} />, 'lg');
}

export function ResendButton({ delivery: { id, state } }: { delivery: Delivery }) {
  if (!useRole('admin') || state !== 'failed') return null;
  return (
    <Button
      variant="default"
      size="compact-sm"
      onClick={() => act(() => call('POST /deliveries/:id/resend', { params: { id } }))}
    >
      {t('Resend', '再送')}
    </Button>
  );
}

function DeliveryDetails({ id }: { id: string }) {
  const query = useAnswer('GET /deliveries/:id', { params: { id } });
  return (
    <Loaded query={query}>
      {({ attempts, ...delivery }) => (
        <Stack>
          <Facts
            of={[
              [t('Event', '出来事'), `${eventName(delivery.event)} (${delivery.event})`],
              [t('State', '状態'), <Status look={DELIVERY_STATES[delivery.state]} />],
              [t('Cause', '原因'), deliveryError(delivery.error)],
              [
                t('Next attempt', '次の試行'),
                delivery.next_attempt_at && formatExactTime(delivery.next_attempt_at),
              ],
              [t('About', '対象'), delivery.subject_id && <Subject id={delivery.subject_id} />],
              [t('Workflow id', 'ワークフロー ID'), <Copyable text={id} />],
            ]}
          />
          <List
            rows={attempts.map((attempt, index) => ({ ...attempt, number: index + 1 }))}
            rowKey={({ number }) => `${number}`}
            columns={ATTEMPTS}
          />
          <ResendButton delivery={delivery} />
        </Stack>
      )}
    </Loaded>
  );
}

function Subject({ id }: { id: string }) {
  if (!id.startsWith('itm_')) return id;
  return (
    <Anchor component={Link} href={`/documents/${id}`} inherit onClick={() => modals.closeAll()}>
      {id}
    </Anchor>
  );
}
