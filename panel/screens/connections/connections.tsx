import { Anchor } from '@mantine/core';
import { Webhook } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { listed } from '../../format.ts';
import { t } from '../../language.ts';
import { act, askFirst, openDialog } from '../../parts/actions.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { deleteChoice } from '../../parts/removal.ts';
import { Status } from '../../parts/status.tsx';
import { call } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { ConnectionForm, showSecret, type Connection } from './connection-form.tsx';
import { openDelivery } from './delivery.tsx';
import { eventName } from './event-names.ts';

const deliveriesOf = (id: string) => `/deliveries?connection=${id}`;

const COLUMNS: Column<Connection>[] = [
  {
    title: t('Connection', '送信先'),
    cell: ({ id, name, url, host }) => (
      <Noted note={url ?? host}>
        <Anchor component={Link} href={deliveriesOf(id)} inherit>
          {name}
        </Anchor>
      </Noted>
    ),
  },
  { title: t('Events', '通知する出来事'), cell: ({ events }) => listed(events.map(eventName)) },
  {
    title: t('Inboxes', '受け口'),
    cell: ({ inboxes }) => (inboxes.includes('*') ? t('All', 'すべて') : listed(inboxes)),
  },
  {
    title: t('State', '状態'),
    cell: ({ enabled }) => (
      <Status look={enabled ? ['good', t('Enabled', '有効')] : ['quiet', t('Disabled', '無効')]} />
    ),
  },
  { title: '', cell: (connection) => <ConnectionActions connection={connection} /> },
];

export function Connections() {
  const query = useAnswer('GET /connections');
  const add = t('Add a connection', '送信先を追加');
  return (
    <Page
      title={t('Connections', '送信先')}
      about={t(
        'Signed webhooks tell your software when a document arrives or a job ends.',
        '書類が届いたときやジョブが終わったときに、署名つきの Webhook で業務システムへ知らせます。',
      )}
      actions={
        <AddButton onClick={() => openDialog(add, <ConnectionForm />, 'lg')}>{add}</AddButton>
      }
    >
      <Loaded query={query}>
        {({ connections }) => (
          <List
            rows={connections}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            empty={
              <Empty icon={Webhook}>
                {t(
                  'No connections yet. Add the URL at which your software takes webhooks, then send it a test.',
                  '送信先はまだありません。業務システムの Webhook の URL を追加して、テスト送信してみましょう。',
                )}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function ConnectionActions({ connection }: { connection: Connection }) {
  const [, navigate] = useLocation();
  if (!useRole('admin')) return null;
  const { id, name, enabled } = connection;
  const params = { id };
  const toggle = () => call('PATCH /connections/:id', { params, body: { enabled: !enabled } });
  const test = async () =>
    openDelivery((await call('POST /connections/:id/test', { params })).delivery_id);
  const askToDisable = () =>
    askFirst({
      title: t(`Disable ${name}?`, `「${name}」を無効にしますか？`),
      text: t(
        'It is told of nothing that happens while it is disabled, and documents stop waiting for its ack.',
        '無効の間の出来事は通知されません。書類も、この送信先の受領を待たなくなります。',
      ),
      label: t('Disable', '無効にする'),
      action: toggle,
    });
  const askToRotate = () =>
    askFirst({
      title: t('Replace the secret?', 'シークレットを作り直しますか？'),
      text: t(
        'The old secret stops working at once, so put the new one into the receiver straight away.',
        '古いシークレットはすぐに使えなくなります。続けて、受け取り側の設定を更新してください。',
      ),
      label: t('Replace', '作り直す'),
      action: () => call('POST /connections/:id/rotate', { params }),
      onDone: showSecret,
    });
  return (
    <RowMenu
      name={name}
      choices={[
        enabled && { label: t('Send a test', 'テスト送信'), run: () => act(test) },
        { label: t('Show deliveries', '送信履歴を見る'), run: () => navigate(deliveriesOf(id)) },
        {
          label: t('Edit', '編集'),
          run: () => openDialog(name, <ConnectionForm connection={connection} />, 'lg'),
        },
        enabled
          ? { label: t('Disable', '無効にする'), run: askToDisable }
          : { label: t('Enable', '有効にする'), run: () => act(toggle) },
        { label: t('Replace the secret', 'シークレットを作り直す'), run: askToRotate },
        deleteChoice(
          name,
          t(
            'Its deliveries go with it, also those not yet sent.',
            '送信履歴も、未送信の通知も削除されます。',
          ),
          () => call('DELETE /connections/:id', { params }),
        ),
      ]}
    />
  );
}
