import { Alert, Button, Group } from '@mantine/core';
import { CirclePause, Lock } from 'lucide-react';
import { t } from '../language.ts';
import { act } from '../parts/actions.tsx';
import { call, type Answers } from '../server/call.ts';
import { useRole } from './session.ts';

/** Stands above every screen while the kill switch is on, or the tenant is read-only. */
export function TenantNotice({ tenant }: { tenant: Answers['GET /tenant'] }) {
  const isAdmin = useRole('admin');
  if (tenant.access === 'read_only') {
    return (
      <Alert color="yellow" mb="lg" icon={<Lock />}>
        {t(
          'The operator has made this tenant read-only. Nothing can be changed.',
          '運用者により読込専用になっています。変更はできません。',
        )}
      </Alert>
    );
  }
  if (!tenant.paused) return null;
  return (
    <Alert color="red" mb="lg" icon={<CirclePause />}>
      <Group justify="space-between">
        <span>
          <b>
            {t('All printing and intake is stopped.', '印刷と受け取りをすべて停止しています。')}
          </b>{' '}
          {tenant.pause_reason}
        </span>
        {isAdmin && (
          <Button color="red" size="compact-sm" onClick={() => act(() => call('POST /resume'))}>
            {t('Resume', '再開する')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}
