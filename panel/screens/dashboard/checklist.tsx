import { Anchor, Button, Group, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { Check } from 'lucide-react';
import { Link } from 'wouter';
import { t } from '../../language.ts';
import { Section } from '../../parts/page.tsx';
import { useAnswer } from '../../server/queries.ts';

const STEPS = [
  {
    name: 'inbox',
    path: '/inboxes',
    title: t('Add an inbox', '受け口を作る'),
    hint: t(
      'Let it read, and accept from the API.',
      '読み取りと「API から受け取る」を有効にします。',
    ),
  },
  {
    name: 'read',
    path: '/documents',
    title: t('Have a document read', '書類を読み取る'),
    hint: t(
      'Drop in an invoice, or take a photo of one.',
      '請求書をドロップするか、撮影してみましょう。',
    ),
  },
  {
    name: 'pc',
    path: '/pcs',
    title: t('Pair a PC', 'PC を接続する'),
    hint: t(
      'One that can reach your printer or scanner.',
      'プリンターや複合機を使える PC を選びます。',
    ),
  },
  {
    name: 'printed',
    path: '/destinations',
    title: t('Print a test page', 'テスト印刷をする'),
    hint: t(
      'Add a destination, and test it from its menu.',
      '印刷先を追加して、メニューから試します。',
    ),
  },
  {
    name: 'delivered',
    path: '/connections',
    title: t('Deliver a webhook', 'Webhook を届ける'),
    hint: t('Add a connection, and send it a test.', '送信先を追加して、テスト送信します。'),
  },
] as const;

/** Leads a new office through its first steps, and goes away once they are done. */
export function Checklist() {
  const [hidden, setHidden] = useLocalStorage({
    key: 'checklist hidden',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const progress = useAnswer('GET /progress', {}, { enabled: !hidden }).data;
  const done = STEPS.filter(({ name }) => progress?.[name]).length;
  if (hidden || !progress || done === STEPS.length) return null;
  return (
    <Section
      title={t('Getting started', 'はじめの設定')}
      about={t(`${done} of ${STEPS.length} done`, `${done} / ${STEPS.length} 完了`)}
      actions={
        <Button variant="subtle" size="compact-sm" onClick={() => setHidden(true)}>
          {t('Hide', '非表示にする')}
        </Button>
      }
    >
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
        {STEPS.map(({ name, path, title, hint }, index) => (
          <Group key={name} wrap="nowrap" gap="sm" align="flex-start">
            <ThemeIcon
              radius="xl"
              variant="light"
              color={progress[name] ? 'green' : 'ink'}
              fz="sm"
              fw={600}
            >
              {progress[name] ? (
                <Check size={16} role="img" aria-label={t('Done', '完了')} />
              ) : (
                index + 1
              )}
            </ThemeIcon>
            <div>
              <Anchor component={Link} href={path} size="sm" fw={600}>
                {title}
              </Anchor>
              <Text size="xs" c="dimmed">
                {hint}
              </Text>
            </div>
          </Group>
        ))}
      </SimpleGrid>
    </Section>
  );
}
