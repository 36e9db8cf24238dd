import { NativeSelect, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { choices, counted, formatDate, formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { askFirst, openDialog, showOnce } from '../../parts/actions.tsx';
import { Form } from '../../parts/form.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { Status, type Look } from '../../parts/status.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole, useSession } from '../../shell/session.ts';

type Key = Answers['GET /keys']['keys'][number];

const SCOPES: Record<Key['scope'], string> = {
  inbox: t('Read and ack documents', '書類の取得と受領'),
  upload: t('Send documents in, and read nothing', '書類の投入のみ'),
  print: t('Print and fax', '印刷と FAX'),
  calls: t('Read calls', '着信の参照'),
  full: t('Everything', 'すべての操作'),
};

const STATES: Record<Key['state'], Look> = {
  active: ['good', t('Active', '有効')],
  expired: ['quiet', t('Expired', '期限切れ')],
  revoked: ['quiet', t('Revoked', '取り消し済み')],
};

const LIFETIMES = [30, 90, 365, 730].map((days) => {
  return { value: `${days}`, label: counted(days, 'day', '日') };
});

const GRACES = choices({
  0: t('At once', 'すぐに'),
  1: t('In an hour', '1 時間後'),
  24: t('In 24 hours', '24 時間後'),
  168: t('In 7 days', '7 日後'),
});

const COLUMNS: Column<Key>[] = [
  { title: t('Name', '名前'), cell: (key) => <Noted note={`key:${key.mark}`}>{key.name}</Noted> },
  { title: t('Scope', '範囲'), cell: ({ scope }) => <Noted note={scope}>{SCOPES[scope]}</Noted> },
  { title: t('State', '状態'), cell: (key) => <Status look={STATES[key.state]} /> },
  { title: t('Expires', '有効期限'), cell: (key) => formatDate(key.expires_at) },
  {
    title: t('Last used', '最終使用'),
    cell: (key) => <Noted note={key.last_used_from}>{formatTime(key.last_used_at)}</Noted>,
  },
  { title: '', cell: (key) => key.state === 'active' && <KeyActions apiKey={key} /> },
];

export function Keys() {
  const query = useAnswer('GET /keys');
  const { url } = useSession();
  const add = t('New key', 'キーを発行');
  return (
    <Page
      title={t('API keys', 'API キー')}
      about={t(
        `Your software calls ${url}/api/v1 with one of these.`,
        `業務システムは、このキーを使って ${url}/api/v1 を呼び出します。`,
      )}
      actions={<AddButton onClick={() => openDialog(add, <KeyForm />)}>{add}</AddButton>}
    >
      <Loaded query={query}>
        {({ keys }) => (
          <List
            rows={keys.toReversed()}
            rowKey={({ mark }) => mark}
            columns={COLUMNS}
            empty={<Empty icon={KeyRound}>{t('No keys yet.', 'キーはまだありません。')}</Empty>}
          />
        )}
      </Loaded>
    </Page>
  );
}

function showKey({ key }: { key: string }) {
  const advice = t(
    'Send it as “Authorization: Bearer …”.',
    '「Authorization: Bearer …」に指定して使います。',
  );
  showOnce(t('Your new API key', '新しい API キー'), key, advice);
}

function KeyActions({ apiKey: { mark, name, scope } }: { apiKey: Key }) {
  const mayRotate = useRole(scope === 'full' ? 'owner' : 'admin');
  const [rotate, revoke] = [t('Replace', '作り直す'), t('Revoke', '取り消す')];
  const shown = name || mark;
  const askToRevoke = () =>
    askFirst({
      title: t(`Revoke ${shown}?`, `「${shown}」を取り消しますか？`),
      text: t(
        'Whatever uses this key stops working at once. This cannot be undone.',
        'このキーを使っているシステムは、すぐに接続できなくなります。元には戻せません。',
      ),
      label: revoke,
      action: () => call('DELETE /keys/:mark', { params: { mark } }),
    });
  return (
    <RowMenu
      name={shown}
      choices={[
        mayRotate && { label: rotate, run: () => openDialog(shown, <Rotation mark={mark} />) },
        { label: revoke, run: askToRevoke, danger: true },
      ]}
    />
  );
}

function KeyForm() {
  const form = useForm({ initialValues: { name: '', scope: 'inbox', days: '365' } });
  const isOwner = useRole('owner');
  const body = { ...form.values, days: Number(form.values.days) };
  return (
    <Form
      inDialog
      label={t('Create', '発行')}
      submit={() => call('POST /keys', { body })}
      onDone={showKey}
    >
      <TextInput
        required
        data-autofocus
        label={t('Name', '名前')}
        placeholder={t('Accounting system', '会計システム')}
        {...form.getInputProps('name')}
      />
      <Radio.Group
        label={t('Scope', '範囲')}
        description={
          !isOwner &&
          t('Only an owner makes a full key.', '全権限のキーは所有者だけが発行できます。')
        }
        {...form.getInputProps('scope')}
      >
        <Stack gap="xs" my="xs">
          {choices(SCOPES).map(({ value, label }) => (
            <Radio
              key={value}
              value={value}
              label={`${label} (${value})`}
              disabled={value === 'full' && !isOwner}
            />
          ))}
        </Stack>
      </Radio.Group>
      <NativeSelect
        label={t('Valid for', '有効期間')}
        data={LIFETIMES}
        {...form.getInputProps('days')}
      />
    </Form>
  );
}

function Rotation({ mark }: { mark: string }) {
  const [hours, setHours] = useState('24');
  const args = { params: { mark }, body: { grace_hours: Number(hours) } };
  return (
    <Form
      inDialog
      danger
      label={t('Replace', '作り直す')}
      submit={() => call('POST /keys/:mark/rotate', args)}
      onDone={showKey}
    >
      <Text size="sm">
        {t(
          'You get a new key with the same name and scope.',
          '同じ名前と範囲で、新しいキーを発行します。',
        )}
      </Text>
      <NativeSelect
        label={t('The old key stops working', '古いキーを無効にする時期')}
        data={GRACES}
        value={hours}
        onChange={(event) => setHours(event.target.value)}
      />
    </Form>
  );
}
