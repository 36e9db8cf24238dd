import { Anchor, Button, Group } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Download, FileText } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearch } from 'wouter';
import { formatNumber, formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { useFilters } from '../../parts/filters.ts';
import { List, Noted, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { Page } from '../../parts/page.tsx';
import { Status } from '../../parts/status.tsx';
import { urlOf, type Answers } from '../../server/call.ts';
import { usePages } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { typeChoices, useDocumentTypes } from './document-type.ts';
import { readingLook, stateLook } from './item.ts';
import { SearchForm } from './search-form.tsx';
import { Upload } from './upload.tsx';

type Found = Answers['GET /search']['items'][number];

export function Documents() {
  const filters = useFilters();
  const [asked] = useDebouncedValue(useSearch(), 250);
  const search = Object.fromEntries(new URLSearchParams(asked));
  const query = usePages('GET /search', search);
  const types = typeChoices(useDocumentTypes());
  const isAdmin = useRole('admin');

  function typeAndDate({ recognition }: Found) {
    const name = recognition?.document_type;
    return (
      <Noted note={recognition?.date}>
        {types.find(({ value }) => value === name)?.label ?? name ?? '—'}
      </Noted>
    );
  }
  const columns: Column<Found>[] = [
    { title: t('Document', '書類'), cell: (item) => <Name item={item} /> },
    { title: t('Type and date', '種類・日付'), cell: typeAndDate },
    {
      title: t('Amount', '金額'),
      numeric: true,
      cell: ({ recognition }) =>
        recognition?.amount !== undefined && formatNumber(recognition.amount),
    },
    {
      title: t('State', '状態'),
      cell: (item) => (
        <Group gap={4}>
          <Status look={readingLook(item, item.recognition)} />
          <Status look={stateLook(item)} />
        </Group>
      ),
    },
    {
      title: t('Received', '受け取り'),
      cell: (item) => <Noted note={item.inbox}>{formatTime(item.created_at)}</Noted>,
    },
  ];
  const none = filters.any
    ? t('No document matches.', '条件に合う書類はありません。')
    : t(
        'No documents yet. Scans, faxes and uploads will appear here.',
        '書類はまだありません。スキャン、受信 FAX、アップロードした書類がここに並びます。',
      );

  return (
    <Page
      title={t('Documents', '書類')}
      about={t(
        'Everything that has arrived, history included.',
        '届いた書類を、履歴も含めて検索できます。',
      )}
      actions={
        <Button
          component="a"
          href={urlOf('GET /search.csv', { query: search })}
          download
          variant="default"
          leftSection={<Download size={16} />}
        >
          {t('Export as CSV', 'CSV で書き出す')}
        </Button>
      }
    >
      {isAdmin && <Upload preferred={filters.get('inbox')} />}
      <SearchForm />
      <Loaded query={query}>
        {({ pages }) => (
          <List
            rows={pages.flatMap(({ items }) => items)}
            rowKey={({ id }) => id}
            columns={columns}
            pages={query}
            empty={<Empty icon={FileText}>{none}</Empty>}
          />
        )}
      </Loaded>
    </Page>
  );
}

function Name({ item }: { item: Found }) {
  const { id, filename, caller, recognition, updated_at } = item;
  // A thumbnail may not be ready when its document arrives, so a missing one is tried again.
  const [missingAt, setMissingAt] = useState<number>();
  return (
    <Group wrap="nowrap" gap="sm">
      <div className="thumbnail">
        {missingAt !== updated_at && (
          <img
            src={urlOf('GET /items/:id/thumbnail', { params: { id } })}
            alt=""
            loading="lazy"
            onError={() => setMissingAt(updated_at)}
          />
        )}
      </div>
      <div>
        <Noted note={recognition?.counterparties.join(' / ') || caller}>
          <Anchor component={Link} href={`/documents/${id}`} inherit>
            {filename || id}
          </Anchor>
        </Noted>
      </div>
    </Group>
  );
}
