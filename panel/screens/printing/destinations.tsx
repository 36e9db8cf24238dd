import { Checkbox, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useInputState } from '@mantine/hooks';
import { Printer as PrinterIcon } from 'lucide-react';
import { counted } from '../../format.ts';
import { t } from '../../language.ts';
import { openDialog } from '../../parts/actions.tsx';
import { asCount, CountInput } from '../../parts/count-input.tsx';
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
import { openJob } from './job.tsx';
import { PRINTER_KINDS, useDeviceName } from './printer.tsx';
import { useRequestId } from './request-id.ts';

type Destination = Answers['GET /destinations']['destinations'][number];

export function Destinations() {
  const query = useAnswer('GET /destinations');
  const deviceName = useDeviceName();
  const add = t('Add a destination', '印刷先を追加');
  const columns: Column<Destination>[] = [
    {
      title: t('Destination', '印刷先'),
      cell: ({ name, kind }) => <Noted note={PRINTER_KINDS[kind]}>{name}</Noted>,
    },
    {
      title: t('Printer', 'プリンター'),
      cell: (row) => (
        <Noted note={deviceName(row.device_id)}>{`${row.printer_ref} ${row.profile}`}</Noted>
      ),
    },
    {
      title: t('Automatic jobs', '自動印刷'),
      cell: (row) => (row.allow_auto ? t('Allowed', '許可') : t('Refused', '不可')),
    },
    {
      title: t('Limit per job', '1 回の上限'),
      cell: (row) => counted(row.max_pages_per_job, 'page', 'ページ'),
    },
    { title: t('State', '状態'), cell: (row) => <Status look={pauseLook(row)} /> },
    { title: '', cell: (row) => <DestinationActions destination={row} /> },
  ];
  return (
    <Page
      title={t('Destinations', '印刷先')}
      about={t(
        'Your software prints to a name. Here you decide which printer that is.',
        '業務システムは印刷先の名前を指定して印刷します。どのプリンターから出すかは、ここで決めます。',
      )}
      actions={<AddButton onClick={() => openDialog(add, <DestinationForm />)}>{add}</AddButton>}
    >
      <Loaded query={query}>
        {({ destinations }) => (
          <List
            rows={destinations}
            rowKey={({ name }) => name}
            columns={columns}
            empty={
              <Empty icon={PrinterIcon}>
                {t(
                  'No destinations yet. Pair a PC, add its printer in the agent, then name it here.',
                  '印刷先はまだありません。PC を接続してエージェントにプリンターを追加したら、ここで名前を付けます。',
                )}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function DestinationActions({ destination }: { destination: Destination }) {
  if (!useRole('admin')) return null;
  const { name, paused } = destination;
  const args = { params: { name } };
  const test = t('Test print', 'テスト印刷');
  return (
    <RowMenu
      name={name}
      choices={[
        { label: test, run: () => openDialog(test, <TestPrint destination={destination} />) },
        {
          label: t('Edit', '編集'),
          run: () => openDialog(name, <DestinationForm destination={destination} />),
        },
        pauseChoice({
          name,
          paused,
          effect: t(
            'New jobs are refused, and waiting ones are held back.',
            '新しいジョブは受け付けず、待機中のジョブも印刷しません。',
          ),
          pause: () => call('POST /destinations/:name/pause', args),
          lift: () => call('POST /destinations/:name/lift', args),
        }),
        deleteChoice(
          name,
          t(
            'Software that prints to this name gets an error.',
            'この名前を指定した印刷は、エラーになります。',
          ),
          () => call('DELETE /destinations/:name', args),
        ),
      ]}
    />
  );
}

function TestPrint({ destination: { name, kind } }: { destination: Destination }) {
  const [fax_to, setFaxTo] = useInputState('');
  const body = { fax_to, request_id: useRequestId() };
  return (
    <Form
      inDialog
      label={kind === 'fax' ? t('Send', '送信') : t('Print', '印刷')}
      submit={() => call('POST /destinations/:name/test', { params: { name }, body })}
      onDone={({ id }) => openJob(id)}
    >
      <Text size="sm">
        {t(
          `One page with a measured frame goes to ${name}.`,
          `寸法を確かめられる枠つきのページを、「${name}」へ 1 枚送ります。`,
        )}
      </Text>
      {kind === 'fax' && (
        <TextInput
          required
          type="tel"
          label={t('Fax number', 'FAX 番号')}
          value={fax_to}
          onChange={setFaxTo}
        />
      )}
    </Form>
  );
}

const printerKey = (deviceId: string, ref: string) => JSON.stringify([deviceId, ref]);

function DestinationForm({ destination }: { destination?: Destination }) {
  const taken = useAnswer('GET /destinations').data?.destinations ?? [];
  const printers = useAnswer('GET /printers').data?.printers ?? [];
  const deviceName = useDeviceName();
  const form = useForm({
    initialValues: {
      name: destination?.name ?? '',
      printer: destination ? printerKey(destination.device_id, destination.printer_ref) : '',
      profile: destination?.profile ?? '',
      allow_auto: destination?.allow_auto ?? false,
      max_pages_per_job: destination?.max_pages_per_job ?? 50,
    },
  });
  const { name, profile, ...settings } = form.values;
  const printer = printers.find((one) => printerKey(one.device_id, one.ref) === settings.printer);
  const body = {
    allow_auto: settings.allow_auto,
    max_pages_per_job: asCount(settings.max_pages_per_job),
    device_id: printer?.device_id,
    printer_ref: printer?.ref,
    profile: printer?.profiles.includes(profile) ? profile : '',
  };
  return (
    <Form
      inDialog
      label={t('Save', '保存')}
      submit={() => call('PUT /destinations/:name', { params: { name }, body })}
    >
      {!destination && <NameInput taken={taken} {...form.getInputProps('name')} />}
      <NativeSelect
        required
        label={t('Printer', 'プリンター')}
        description={
          printers.length === 0 &&
          t(
            'No PC has a printer yet. Add one in the agent.',
            'プリンターを登録した PC がまだありません。',
          )
        }
        data={[
          { value: '', label: t('Choose…', '選択してください') },
          ...printers.map(({ device_id, ref, name }) => {
            return {
              value: printerKey(device_id, ref),
              label: `${name} (${deviceName(device_id)})`,
            };
          }),
        ]}
        {...form.getInputProps('printer')}
      />
      <NativeSelect
        label={t('Profile', '印刷設定')}
        data={[
          { value: '', label: t("The printer's default", 'プリンターの既定') },
          ...(printer?.profiles ?? []),
        ]}
        {...form.getInputProps('profile')}
      />
      <CountInput
        label={t('Page limit per job, copies included', '1 回の上限（ページ数 × 部数）')}
        description={t('Up to 500', '500 まで')}
        {...form.getInputProps('max_pages_per_job')}
      />
      <Checkbox
        label={t('Allow automatic jobs', '自動印刷を許可する')}
        description={t(
          'Jobs that no person asked for (origin=auto).',
          '人が操作していない印刷（origin=auto）も受け付けます。',
        )}
        {...form.getInputProps('allow_auto', { type: 'checkbox' })}
      />
    </Form>
  );
}
