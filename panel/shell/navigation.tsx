import { Badge, NavLink, Stack, Text } from '@mantine/core';
import { Link, useLocation } from 'wouter';
import { useAnswer } from '../server/queries.ts';
import { useSections } from './sections.ts';

export function Navigation({ onChoose }: { onChoose: () => void }) {
  const [location] = useLocation();
  const alerts = useAnswer('GET /alerts').data?.alerts ?? [];
  const counts: Record<string, number | undefined> = {
    '/': alerts.length,
    '/review': alerts.find(({ kind }) => kind === 'to_review')?.count,
  };
  return (
    <Stack gap="sm" p="sm">
      {useSections().map(({ title, screens }) => (
        <div key={title}>
          <Text size="xs" fw={600} c="dimmed" px="sm" mb={2}>
            {title}
          </Text>
          {screens.map(({ path, label, icon: Icon }) => {
            const active = location === path || location.startsWith(`${path}/`);
            return (
              <NavLink
                key={path}
                component={Link}
                href={path}
                label={label}
                active={active}
                aria-current={active ? 'page' : undefined}
                leftSection={<Icon size={17} />}
                rightSection={counts[path] ? <Badge size="sm">{counts[path]}</Badge> : undefined}
                onClick={onChoose}
              />
            );
          })}
        </div>
      ))}
    </Stack>
  );
}
