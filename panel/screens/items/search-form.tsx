import { Button, Card, Group, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Search, SlidersHorizontal } from 'lucide-react';
import { t } from '../../language.ts';
import { useFilters } from '../../parts/filters.ts';
import { stateChoices } from '../../parts/status.tsx';
import { useAnswer } from '../../server/queries.ts';
import { typeChoices, useDocumentTypes } from './document-type.ts';
import { ITEM_STATES } from './item.ts';

const FURTHER = [
  'type',
  'needs_review',
  'counterparty',
  'date_from',
  'date_to',
  'amount_min',
  'amount_max',
];

const ANY = { value: '', label: t('Any', 'すべて') };

const REVIEW_STATES = [
  ANY,
  { value: 'true', label: t('Needs review', '要確認') },
  { value: 'false', label: t('No review needed', '確認不要') },
];

/** The names of its filters are the parameters of `GET /search`. */
export function SearchForm() {
  const { get, inputProps } = useFilters();
  const inboxes = useAnswer('GET /inboxes').data?.inboxes ?? [];
  const types = useDocumentTypes();
  const further = FURTHER.filter((name) => get(name)).length;
  const [isOpen, { toggle }] = useDisclosure(further > 0);
  return (
    <>
      <Group gap="xs" role="search">
        <TextInput
          type="search"
          flex="4 1 280px"
          leftSection={<Search size={16} />}
          aria-label={t('Search', '検索')}
          placeholder={t('Any words in the document or its name', '本文やファイル名に含まれる語')}
          {...inputProps('q')}
        />
        <NativeSelect
          flex="1 1 140px"
          aria-label={t('Inbox', '受け口')}
          data={[
            { value: '', label: t('All inboxes', 'すべての受け口') },
            ...inboxes.map(({ name }) => name),
          ]}
          {...inputProps('inbox')}
        />
        <NativeSelect
          flex="1 1 140px"
          aria-label={t('State', '状態')}
          data={stateChoices(ITEM_STATES)}
          {...inputProps('state')}
        />
        <Button
          variant="default"
          leftSection={<SlidersHorizontal size={16} />}
          aria-expanded={isOpen}
          onClick={toggle}
        >
          {t('More filters', '詳しい条件')}
          {further > 0 && ` (${further})`}
        </Button>
      </Group>
      {isOpen && (
        <Card padding="md">
          <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
            <TextInput
              type="date"
              label={t('Dated from', '書類の日付（から）')}
              {...inputProps('date_from')}
            />
            <TextInput
              type="date"
              label={t('Dated until', '書類の日付（まで）')}
              {...inputProps('date_to')}
            />
            <TextInput
              inputMode="decimal"
              label={t('Amount from', '金額（以上）')}
              {...inputProps('amount_min')}
            />
            <TextInput
              inputMode="decimal"
              label={t('Amount up to', '金額（以下）')}
              {...inputProps('amount_max')}
            />
            <TextInput label={t('Counterparty', '取引先')} {...inputProps('counterparty')} />
            <NativeSelect
              label={t('Type', '種類')}
              data={[ANY, ...typeChoices(types)]}
              {...inputProps('type')}
            />
            <NativeSelect
              label={t('Review', '確認')}
              data={REVIEW_STATES}
              {...inputProps('needs_review')}
            />
          </SimpleGrid>
        </Card>
      )}
    </>
  );
}
