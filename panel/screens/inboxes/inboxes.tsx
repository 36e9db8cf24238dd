import { Anchor, Checkbox, Group, NativeSelect, Autocomplete, SimpleGrid } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Inbox as InboxIcon } from 'lucide-react';
import { Link } from 'wouter';
import { choices, listed } from '../../format.ts';
import { t } from '../../language.ts';
import { openDialog } from '../../parts/actions.tsx';
import { Form } from '../../parts/form.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { NameInput } from '../../parts/name-input.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { pauseChoice, pauseLook } from '../../parts/pause.ts';
import { deleteChoice } from '../../parts/removal.ts';
import { Status } from '../../parts/status.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { useDeviceName } from '../printing/printer.tsx';

type Inbox = Answers['GET /inboxes']['inboxes'][number];
type Ocr = Inbox['ocr'];

const MODES: Record<Ocr['mode'], string> = {
  'text+tables+recognize': t('Text, tables and fields', '文字・表・項目の抽出'),
  'text+tables': t('Text and tables', '文字と表'),
  text: t('Text', '文字のみ'),
  off: t('Do not read', '読み取らない'),
};

const CAPTURES: Record<Ocr['capture'], string> = {
  auto: t('Scans or photos', '自動で判定'),
  scan: t('Scans and faxes', 'スキャン・FAX'),
  photo: t('Photos of paper', '紙を撮った写真'),
};

const DELIVERIES: Record<Ocr['deliver'], string> = {
  immediate: t('As soon as it arrives', '届いたらすぐ'),
  after_ocr: t('Once it has been read', '読み取りが終わってから'),
};

const UPLOADS = t('API and panel', 'API・パネル');

const NEW_INBOX: Pick<Inbox, 'name' | 'accept_api' | 'device_ids' | 'ocr'> = {
  name: '',
  accept_api: false,
  device_ids: [],
  ocr: { mode: 'text+tables+recognize', lang: 'ja+en', deliver: 'immediate', capture: 'auto' },
};

export function Inboxes() {
  const query = useAnswer('GET /inboxes');
  const deviceName = useDeviceName();
  const add = t('Add an inbox', '受け口を追加');
  const columns: Column<Inbox>[] = [
    {
      title: t('Inbox', '受け口'),
      cell: ({ name }) => (
        <Anchor component={Link} href={`/documents?inbox=${encodeURIComponent(name)}`} inherit>
          {name}
        </Anchor>
      ),
    },
    {
      title: t('Takes from', '受け取り元'),
      cell: (row) =>
        listed([...(row.accept_api ? [UPLOADS] : []), ...row.device_ids.map(deviceName)]) ||
        t('Nobody yet', '未設定'),
    },
    {
      title: t('Reads', '読み取り'),
      cell: ({ ocr }) => <Noted note={ocr.mode !== 'off' && ocr.lang}>{MODES[ocr.mode]}</Noted>,
    },
    { title: t('State', '状態'), cell: (row) => <Status look={pauseLook(row)} /> },
    { title: '', cell: (row) => <InboxActions inbox={row} /> },
  ];
  return (
    <Page
      title={t('Inboxes', '受け口')}
      about={t(
        'Where documents arrive. Each decides who may send to it, and how they are read.',
        '書類の届け先です。受け口ごとに、どこから受け取るか、どう読み取るかを決めます。',
      )}
      actions={<AddButton onClick={() => openDialog(add, <InboxForm />, 'lg')}>{add}</AddButton>}
    >
      <Loaded query={query}>
        {({ inboxes }) => (
          <List
            rows={inboxes}
            rowKey={({ name }) => name}
            columns={columns}
            empty={
              <Empty icon={InboxIcon}>
                {t(
                  'No inboxes yet. Add one for each kind of paper, such as invoices or faxed orders.',
                  '受け口はまだありません。「請求書」「FAX 注文」など、用途ごとに作りましょう。',
                )}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function InboxActions({ inbox }: { inbox: Inbox }) {
  if (!useRole('admin')) return null;
  const { name, paused } = inbox;
  const args = { params: { name } };
  return (
    <RowMenu
      name={name}
      choices={[
        {
          label: t('Edit', '編集'),
          run: () => openDialog(name, <InboxForm inbox={inbox} />, 'lg'),
        },
        pauseChoice({
          name,
          paused,
          effect: t(
            'Uploads are refused, and scans wait on their PCs.',
            'アップロードは受け付けません。スキャンした書類は、再開まで PC に残ります。',
          ),
          pause: () => call('POST /inboxes/:name/pause', args),
          lift: () => call('POST /inboxes/:name/lift', args),
        }),
        deleteChoice(
          name,
          t(
            'Nothing more can be sent to it. Its documents stay.',
            '新しい書類は受け取れなくなります。届いている書類は残ります。',
          ),
          () => call('DELETE /inboxes/:name', args),
        ),
      ]}
    />
  );
}

function InboxForm({ inbox }: { inbox?: Inbox }) {
  const taken = useAnswer('GET /inboxes').data?.inboxes ?? [];
  const devices = useAnswer('GET /devices').data?.devices ?? [];
  const form = useForm({ initialValues: inbox ?? NEW_INBOX });
  const { name, ...body } = form.values;
  const usable = devices.filter(
    ({ id, status }) => status !== 'revoked' || inbox?.device_ids.includes(id),
  );
  return (
    <Form
      inDialog
      label={t('Save', '保存')}
      submit={() => call('PUT /inboxes/:name/settings', { params: { name }, body })}
    >
      {!inbox && <NameInput taken={taken} {...form.getInputProps('name')} />}
      <Checkbox
        label={t('Accept from the API', 'API から受け取る')}
        description={t(
          'Also needed for uploads and photos from this panel.',
          'このパネルからのアップロードや撮影にも必要です。',
        )}
        {...form.getInputProps('accept_api', { type: 'checkbox' })}
      />
      {usable.length > 0 && (
        <Checkbox.Group
          label={t('PCs that may send to it', '取り込みを許可する PC')}
          {...form.getInputProps('device_ids')}
        >
          <Group mt="xs">
            {usable.map((device) => (
              <Checkbox key={device.id} value={device.id} label={device.name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <NativeSelect
        label={t('Reading (OCR)', '読み取り（OCR）')}
        data={choices(MODES)}
        {...form.getInputProps('ocr.mode')}
      />
      {body.ocr.mode !== 'off' && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect
            label={t('What arrives', '原稿の種類')}
            data={choices(CAPTURES)}
            {...form.getInputProps('ocr.capture')}
          />
          <NativeSelect
            label={t('Notify connections', '送信先への通知')}
            data={choices(DELIVERIES)}
            {...form.getInputProps('ocr.deliver')}
          />
          <Autocomplete
            required
            label={t('Language', '言語')}
            description={t(
              'ja+en, ja, en, or a Tesseract code such as kor.',
              'ja+en（日本語と英語）、ja、en、または kor などの Tesseract のコード。',
            )}
            data={['ja+en', 'ja', 'en']}
            {...form.getInputProps('ocr.lang')}
          />
        </SimpleGrid>
      )}
    </Form>
  );
}
