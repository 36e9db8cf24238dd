// The loading, failed and empty states that every screen has.
import { Alert, Button, Card, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language.ts';
import { isRefusal } from '../server/call.ts';

interface Props<Data> {
  query: { data?: Data; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** When a refresh fails, what was loaded stays, under the error. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: Props<Data>) {
  const isGone = isRefusal(error, 404);
  return (
    <>
      {error && (
        <Failure error={error}>
          {!isGone && (
            <Button variant="default" size="compact-sm" ml="sm" onClick={() => refetch()}>
              {t('Try again', '再読み込み')}
            </Button>
          )}
        </Failure>
      )}
      {data === undefined ? !error && <Loading /> : !isGone && children(data)}
    </>
  );
}

export function Failure({ error, children }: { error: Error; children?: ReactNode }) {
  return (
    <Alert color="red" icon={<CircleAlert />}>
      {error.message}
      {children}
    </Alert>
  );
}

function Loading() {
  return (
    <Stack gap="xs" role="status" aria-busy aria-label={t('Loading', '読み込み中')}>
      <Skeleton h={44} />
      <Skeleton h={44} />
      <Skeleton h={44} />
    </Stack>
  );
}

export function Empty({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <Card py={48}>
      <Stack align="center" gap="sm">
        <ThemeIcon size={52} radius="xl" variant="light">
          <Icon size={24} />
        </ThemeIcon>
        <Text c="dimmed" size="sm" ta="center" maw={460}>
          {children}
        </Text>
      </Stack>
    </Card>
  );
}
