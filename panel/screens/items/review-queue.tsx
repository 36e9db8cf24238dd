import { Anchor, Button, Group, Kbd, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { CircleCheck } from 'lucide-react';
import { useRef, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../format.ts';
import { t } from '../../language.ts';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { Page } from '../../parts/page.tsx';
import { useAnswer, usePages } from '../../server/queries.ts';
import type { Item } from './item.ts';
import { Workbench } from './workbench.tsx';

const KEYS = [
  ['Enter', t('next doubt', '次の要確認箇所')],
  ['Ctrl+Enter', t('confirm', '確定')],
  ['Alt+N', t('skip', '後回し')],
];

export function ReviewQueue() {
  const query = usePages('GET /search', { needs_review: true });
  const waiting = useAnswer('GET /alerts').data?.alerts.find(
    ({ kind }) => kind === 'to_review',
  )?.count;
  const [passed, setPassed] = useState<Record<string, 'confirmed' | 'skipped'>>({});
  // Held here, so that the list changing under it does not take a document out of someone's hands.
  const [current, setCurrent] = useState<Item>();
  const items = query.data?.pages.flatMap((page) => page.items) ?? [];
  const ahead = items.filter(({ id }) => !passed[id]);
  if (!current && ahead[0]) setCurrent(ahead[0]);

  function next(how: 'confirmed' | 'skipped') {
    if (!current) return;
    setPassed({ ...passed, [current.id]: how });
    setCurrent(undefined);
    if (ahead.length < 5 && query.hasNextPage) void query.fetchNextPage();
  }
  const skip = useRef<HTMLButtonElement>(null);
  useHotkeys([['alt+KeyN', () => skip.current?.click(), { usePhysicalKeys: true }]], []);

  const left = waiting && t(`${counted(waiting, 'document', '')} left`, `残り ${waiting} 件`);
  return (
    <Page
      wide
      title={t('Review', '要確認')}
      about={
        current && (
          <Group gap="xs">
            <Anchor component={Link} href={`/documents/${current.id}`} inherit>
              {current.filename || current.id}
            </Anchor>
            {left}
          </Group>
        )
      }
      actions={
        current && (
          <>
            {KEYS.map(([keys, effect]) => (
              <Text key={keys} size="xs" c="dimmed" visibleFrom="md">
                <Kbd size="xs">{keys}</Kbd> {effect}
              </Text>
            ))}
            <Button
              ref={skip}
              data-discards
              variant="default"
              onClick={() => next('skipped')}
              aria-keyshortcuts="Alt+N"
            >
              {t('Skip', '後回しにする')}
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          current ? (
            <Workbench key={current.id} item={current} onConfirmed={() => next('confirmed')} />
          ) : (
            <Empty icon={CircleCheck}>
              {items.every(({ id }) => passed[id] === 'confirmed') ? (
                t('Nothing waits for review.', '確認が必要な書類はありません。')
              ) : (
                <Button variant="default" onClick={() => setPassed({})}>
                  {t('Go back to those you skipped', '後回しにした書類に戻る')}
                </Button>
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
