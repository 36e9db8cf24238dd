import { Anchor, Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { Files } from 'lucide-react';
import { useRef, useState } from 'react';
import { formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { openDialog } from '../../parts/actions.tsx';
import { CountInput } from '../../parts/count-input.tsx';
import { useFilters } from '../../parts/filters.ts';
import { Form } from '../../parts/form.tsx';
import { List, Noted, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { stateChoices, Status } from '../../parts/status.tsx';
import { call, Refusal } from '../../server/call.ts';
import { useAnswer, usePages } from '../../server/queries.ts';
import { useSession } from '../../shell/session.ts';
import { JOB_STATES, jobSize, openJob, type Job } from './job.tsx';
import { useRequestId } from './request-id.ts';

const COLUMNS: Column<Job>[] = [
  {
    title: t('Job', 'ジョブ'),
    cell: ({ id, label }) => (
      <Noted note={id}>
        <Anchor component="button" inherit ta="left" onClick={() => openJob(id)}>
          {label || t('No label', '件名なし')}
        </Anchor>
      </Noted>
    ),
  },
  {
    title: t('Destination', '印刷先'),
    cell: (job) => <Noted note={job.fax_to}>{job.destination}</Noted>,
  },
  { title: t('Size', '枚数'), cell: jobSize },
  { title: t('State', '状態'), cell: (job) => <Status look={JOB_STATES[job.state]} /> },
  {
    title: t('Requested', '依頼'),
    cell: (job) => <Noted note={job.user}>{formatTime(job.created_at)}</Noted>,
  },
];

export function Jobs() {
  const filters = useFilters();
  const query = usePages('GET /jobs', {
    state: filters.get('state'),
    destination: filters.get('destination'),
  });
  const destinations = useAnswer('GET /destinations').data?.destinations ?? [];
  const print = t('Print a PDF', 'PDF を印刷');
  return (
    <Page
      title={t('Jobs', 'ジョブ')}
      about={t('Everything that was sent to print or fax.', '印刷と FAX 送信の依頼の一覧です。')}
      actions={<AddButton onClick={() => openDialog(print, <PrintForm />)}>{print}</AddButton>}
    >
      <Group gap="xs">
        <NativeSelect
          aria-label={t('Destination', '印刷先')}
          data={[
            { value: '', label: t('All destinations', 'すべての印刷先') },
            ...destinations.map(({ name }) => name),
          ]}
          {...filters.inputProps('destination')}
        />
        <NativeSelect
          aria-label={t('State', '状態')}
          data={stateChoices(JOB_STATES)}
          {...filters.inputProps('state')}
        />
      </Group>
      <Loaded query={query}>
        {({ pages }) => (
          <List
            rows={pages.flatMap(({ jobs }) => jobs)}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            pages={query}
            empty={<Empty icon={Files}>{t('No jobs here.', '該当するジョブはありません。')}</Empty>}
          />
        )}
      </Loaded>
    </Page>
  );
}

function PrintForm() {
  const { user } = useSession();
  const destinations = useAnswer('GET /destinations').data?.destinations ?? [];
  const [destination, setDestination] = useInputState('');
  const [isRepeat, setIsRepeat] = useState(false);
  const requestId = useRequestId();
  const fileInput = useRef<HTMLInputElement>(null);
  const isFax = destinations.find(({ name }) => name === destination)?.kind === 'fax';

  async function submit() {
    const { form, files } = fileInput.current!;
    const body = new FormData(form!);
    body.set('user', user.email);
    body.set('request_id', requestId);
    body.set('label', [...files![0]!.name].slice(0, 120).join(''));
    try {
      return await call('POST /jobs', { body });
    } catch (error) {
      if (error instanceof Refusal && error.code === 'duplicate') setIsRepeat(true);
      throw error;
    }
  }

  return (
    <Form
      inDialog
      label={isFax ? t('Send', '送信') : t('Print', '印刷')}
      submit={submit}
      onDone={({ id }) => openJob(id)}
    >
      <TextInput
        required
        type="file"
        name="file"
        accept="application/pdf"
        label="PDF"
        ref={fileInput}
      />
      <NativeSelect
        required
        name="destination"
        label={t('Destination', '印刷先')}
        data={[
          { value: '', label: t('Choose…', '選択してください') },
          ...destinations.map(({ name }) => name),
        ]}
        value={destination}
        onChange={setDestination}
      />
      {isFax ? (
        <TextInput required type="tel" name="fax_to" label={t('Fax number', 'FAX 番号')} />
      ) : (
        <CountInput name="copies" label={t('Copies', '部数')} defaultValue={1} />
      )}
      {isRepeat && (
        <Checkbox
          name="allow_repeat"
          value="1"
          label={t('Print it again anyway', '同じ文書をもう一度印刷する')}
        />
      )}
    </Form>
  );
}
