import { Button, Card, Group, Stack, Text, Title, type ButtonProps } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRole } from '../shell/session.ts';

interface Props {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, about, actions, children, wide }: Props & { wide?: boolean }) {
  return (
    <Stack gap="lg" maw={wide ? undefined : 1180} mx="auto">
      <title>{`${title} · Cloud Paper`}</title>
      <Group justify="space-between" align="flex-start">
        <Stack gap={4} flex={about ? '1 1 280px' : '1 1 auto'} miw={0}>
          <Title order={1} size="h2">
            {title}
          </Title>
          {about && (
            <Text component="div" c="dimmed" size="sm">
              {about}
            </Text>
          )}
        </Stack>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}

export function Section({ title, about, actions, children }: Props) {
  return (
    <Card component="section">
      <Group justify="space-between" align="flex-start" mb="md">
        <div>
          <Title order={2} size="h5">
            {title}
          </Title>
          {about && (
            <Text c="dimmed" size="sm" mt={2}>
              {about}
            </Text>
          )}
        </div>
        {actions}
      </Group>
      {children}
    </Card>
  );
}

/** A screen's main button, which only an admin sees. */
export function AddButton(props: ButtonProps & { onClick: () => void }) {
  return useRole('admin') && <Button leftSection={<Plus size={16} />} {...props} />;
}
