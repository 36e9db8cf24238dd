import { Anchor, Button, Group, NativeSelect } from '@mantine/core';
import { Send } from 'lucide-react';
import { counted, formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { askFirst, tell } from '../../parts/actions.tsx';
import { useFilters } from '../../parts/filters.ts';
import { List, Noted, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { Page } from '../../parts/page.tsx';
import { stateChoices, Status } from '../../parts/status.tsx';
import { call } from '../../server/call.ts';
import { useAnswer, usePages } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import {
  DELIVERY_STATES,
  deliveryError,
  openDelivery,
  ResendButton,
  type Delivery,
} from './delivery.tsx';
import { eventName } from './event-names.ts';

export function Deliveries() {
  const filters = useFilters();
  const connection_id = filters.get('connection') || undefined;
  const query = usePages('GET /deliveries', { connection_id, state: filters.get('state') });
  const connections = useAnswer('GET /connections').data?.connections ?? [];
  const rows = query.data?.pages.flatMap((page) => page.deliveries) ?? [];
  const mayResend = useRole('admin') && rows.some(({ state }) => state === 'failed');

  const columns: Column<Delivery>[] = [
    {
      title: t('Event', '出来事'),
      cell: ({ id, event }) => (
        <Noted note={id}>
          <Anchor component="button" inherit onClick={() => openDelivery(id)}>
            {eventName(event)}
          </Anchor>
        </Noted>
      ),
    },
    {
      title: t('Connection', '送信先'),
      cell: (row) => connections.find(({ id }) => id === row.connection_id)?.name,
    },
    {
      title: t('State', '状態'),
      cell: ({ state, error }) => (
        <Noted note={deliveryError(error)}>
          <Status look={DELIVERY_STATES[state]} />
        </Noted>
      ),
    },
    { title: t('Queued', '日時'), cell: (row) => formatTime(row.created_at) },
    { title: '', cell: (row) => <ResendButton delivery={row} /> },
  ];

  return (
    <Page
      title={t('Deliveries', '送信履歴')}
      about={t(
        'The webhooks of the last 30 days. Each is tried six times before it fails.',
        '過去 30 日の Webhook です。6 回試しても届かなかったものが「失敗」になります。',
      )}
      actions={
        mayResend && (
          <Button variant="default" onClick={() => askToResendAll(connection_id)}>
            {t('Resend all that failed', '失敗をまとめて再送')}
          </Button>
        )
      }
    >
      <Group gap="xs">
        <NativeSelect
          aria-label={t('Connection', '送信先')}
          data={[
            { value: '', label: t('All connections', 'すべての送信先') },
            ...connections.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          {...filters.inputProps('connection')}
        />
        <NativeSelect
          aria-label={t('State', '状態')}
          data={stateChoices(DELIVERY_STATES)}
          {...filters.inputProps('state')}
        />
      </Group>
      <Loaded query={query}>
        {() => (
          <List
            rows={rows}
            rowKey={({ id }) => id}
            columns={columns}
            pages={query}
            empty={
              <Empty icon={Send}>{t('No deliveries here.', '該当する送信はありません。')}</Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function askToResendAll(connection_id?: string) {
  askFirst({
    title: t('Resend all that failed?', '失敗した通知をまとめて再送しますか？'),
    text: t(
      'They go in their first order and keep their ids. Those for a disabled connection, or for a document in history, stay as they are.',
      '元の順番と ID のまま送り直します。無効な送信先への通知と、履歴に移った書類の通知は対象外です。',
    ),
    label: t('Resend', '再送'),
    action: () => call('POST /deliveries/resend', { body: { since: 0, connection_id } }),
    onDone({ resent }) {
      const count = counted(resent, 'webhook', '件');
      tell(t(`Queued ${count} again.`, `${count}を再送します。`));
    },
  });
}
