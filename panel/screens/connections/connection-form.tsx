import { Checkbox, Group, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { t } from '../../language.ts';
import { showOnce } from '../../parts/actions.tsx';
import { Form } from '../../parts/form.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { eventName } from './event-names.ts';

export type Connection = Answers['GET /connections']['connections'][number];

export function showSecret({ secret }: { secret: string }) {
  const advice = t(
    'The receiver checks each signature with this secret.',
    '受け取り側は、このシークレットで署名を検証します。',
  );
  showOnce(t('Signing secret', '署名用シークレット'), secret, advice);
}

export function ConnectionForm({ connection }: { connection?: Connection }) {
  const events = useAnswer('GET /connections').data?.events ?? [];
  const known = useAnswer('GET /inboxes').data?.inboxes.map(({ name }) => name) ?? [];
  const own = connection?.inboxes.filter((name) => name !== '*') ?? [];
  const form = useForm({
    initialValues: {
      name: connection?.name ?? '',
      url: connection?.url ?? '',
      events: connection?.events ?? ['item.received'],
      inboxes: own,
    },
  });

  async function submit() {
    const { url, inboxes } = form.values;
    if (form.values.events.length === 0) {
      throw new Error(t('Choose at least one event.', '出来事を 1 つ以上選んでください。'));
    }
    const body = { ...form.values, url: url.trim(), inboxes: inboxes.length > 0 ? inboxes : ['*'] };
    if (!connection) return call('POST /connections', { body });
    await call('PATCH /connections/:id', { params: { id: connection.id }, body });
  }

  return (
    <Form
      inDialog
      label={t('Save', '保存')}
      submit={submit}
      onDone={(made) => made && showSecret(made)}
    >
      <TextInput
        required
        data-autofocus
        label={t('Name', '名前')}
        {...form.getInputProps('name')}
      />
      <TextInput
        required
        label="URL"
        inputMode="url"
        placeholder="https://"
        description={t(
          'An https address with a public domain name.',
          'インターネットに公開されたドメイン名の https の URL を指定します。',
        )}
        {...form.getInputProps('url')}
      />
      <Checkbox.Group label={t('Events', '通知する出来事')} {...form.getInputProps('events')}>
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={6} mt="xs">
          {events.map((event) => (
            <Checkbox key={event} value={event} label={eventName(event)} description={event} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Checkbox.Group
        label={t('Only documents from these inboxes', '書類の通知を受け口で絞り込む')}
        description={t(
          'With none chosen, all inboxes count.',
          '選ばなければ、すべての受け口が対象です。',
        )}
        {...form.getInputProps('inboxes')}
      >
        <Group my="xs">
          {[...new Set([...known, ...own])].map((name) => (
            <Checkbox key={name} value={name} label={name} />
          ))}
        </Group>
      </Checkbox.Group>
    </Form>
  );
}
