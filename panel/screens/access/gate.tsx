import { Card, Group, SegmentedControl, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { language, LANGUAGES, switchLanguage, t } from '../../language.ts';
import { Brand } from '../../parts/brand.tsx';

/** The frame of the screens before signing in. */
export function Gate({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack component="main" maw={440} mx="auto" px="md" py="10vh">
      <title>{`${title} · Cloud Paper`}</title>
      <Group justify="space-between">
        <Brand />
        <SegmentedControl
          size="xs"
          data={LANGUAGES}
          value={language}
          onChange={switchLanguage}
          aria-label={t('Language', '言語')}
        />
      </Group>
      <Card padding="xl" shadow="sm">
        <Title order={1} size="h3" mb="md">
          {title}
        </Title>
        {children}
      </Card>
    </Stack>
  );
}
