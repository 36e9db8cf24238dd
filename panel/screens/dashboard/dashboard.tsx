import { Anchor, Button, Group, Stack, Text, TextInput, ThemeIcon } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { CircleCheck, CirclePause, Info, TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import { t } from '../../language.ts';
import { openDialog } from '../../parts/actions.tsx';
import { Form } from '../../parts/form.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Page, Section } from '../../parts/page.tsx';
import { call } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { Activity } from './activity.tsx';
import { Checklist } from './checklist.tsx';

export function Dashboard() {
  const isAdmin = useRole('admin');
  const isRunning = useAnswer('GET /tenant').data?.paused === false;
  const stop = t('Stop everything', '緊急停止');
  return (
    <Page
      title={t('Dashboard', 'ダッシュボード')}
      actions={
        isAdmin &&
        isRunning && (
          <Button
            variant="default"
            c="red"
            leftSection={<CirclePause size={16} />}
            onClick={() => openDialog(stop, <KillSwitch />)}
          >
            {stop}
          </Button>
        )
      }
    >
      <Attention />
      {isAdmin && <Checklist />}
      <Activity />
    </Page>
  );
}

function Attention() {
  const query = useAnswer('GET /alerts');
  return (
    <Section title={t('Needs attention', '対応が必要なこと')}>
      <Loaded query={query}>
        {({ alerts }) => (
          <Stack gap="sm">
            {alerts.map(({ key, text, path, urgent }) => (
              <Group key={key} wrap="nowrap" gap="sm">
                <ThemeIcon variant="light" color={urgent ? 'red' : 'yellow'}>
                  {urgent ? <TriangleAlert size={16} /> : <Info size={16} />}
                </ThemeIcon>
                <Anchor component={Link} href={path} size="sm">
                  {text}
                </Anchor>
              </Group>
            ))}
            {alerts.length === 0 && (
              <Group wrap="nowrap" gap="sm">
                <ThemeIcon variant="light" color="green">
                  <CircleCheck size={16} />
                </ThemeIcon>
                <Text size="sm">{t('Nothing at the moment.', 'いまは何もありません。')}</Text>
              </Group>
            )}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function KillSwitch() {
  const [reason, setReason] = useInputState('');
  return (
    <Form
      inDialog
      danger
      label={t('Stop', '停止する')}
      submit={() => call('POST /pause', { body: { reason } })}
    >
      <Text size="sm">
        {t(
          'New jobs and uploads are refused, no job goes to a PC, and scans wait on their PCs until you resume.',
          '再開するまで、新しいジョブとアップロードを受け付けず、PC での印刷も止めます。スキャンした書類は PC に残ります。',
        )}
      </Text>
      <TextInput
        data-autofocus
        label={t('Reason (optional)', '理由（任意）')}
        value={reason}
        onChange={setReason}
      />
    </Form>
  );
}
