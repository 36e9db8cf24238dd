import { Button } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { formatExactTime } from '../../format.ts';
import { t } from '../../language.ts';
import { act } from '../../parts/actions.tsx';
import { List, Noted, type Column } from '../../parts/list.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useRole } from '../../shell/session.ts';
import { typeChoices, type DocumentType } from './document-type.ts';

type Revision = Answers['GET /items/:id/fields/revisions']['revisions'][number];

interface Props {
  id: string;
  /** The revision in the editor. A restore is refused if the item has a later one. */
  currentRevision: number;
  types?: DocumentType[];
  onRestored: () => void;
}

function describeRevision({ revision, restored_from, confirmed }: Revision) {
  if (revision === 1) return t('Machine reading', '自動の読み取り');
  if (restored_from) return t(`Restored from ${restored_from}`, `第 ${restored_from} 版から復元`);
  return confirmed ? t('Confirmed', '確定') : t('Corrected', '修正');
}

export function Revisions({ id, currentRevision, types, onRestored }: Props) {
  const params = { id };
  const query = useRevisionPages(id, currentRevision);
  const mayEdit = useRole('reviewer');
  const titles = new Map(typeChoices(types).map(({ value, label }) => [value, label]));

  function restoreRevision(from_revision: number) {
    const body = { revision: currentRevision, from_revision };
    act(
      () => call('POST /items/:id/fields/restore', { params, body }).then(onRestored),
      t('Restored as a new revision.', '新しい版として復元しました。'),
    );
  }

  const columns: Column<Revision>[] = [
    {
      title: t('Revision', '版'),
      cell: (row) => <Noted note={describeRevision(row)}>{row.revision}</Noted>,
    },
    { title: t('Type', '種類'), cell: (row) => titles.get(row.document_type) ?? row.document_type },
    {
      title: t('Saved', '保存'),
      cell: (row) => (
        <Noted note={row.revision > 1 && row.revised_by}>{formatExactTime(row.revised_at)}</Noted>
      ),
    },
    {
      title: '',
      cell: ({ revision }) =>
        mayEdit &&
        revision < currentRevision && (
          <Button
            data-discards
            variant="default"
            size="compact-sm"
            aria-label={t(`Restore revision ${revision}`, `第 ${revision} 版を復元`)}
            onClick={() => restoreRevision(revision)}
          >
            {t('Restore', '復元')}
          </Button>
        ),
    },
  ];
  return (
    <Loaded query={query}>
      {({ pages }) => (
        <List
          rows={pages.flatMap(({ revisions }) => revisions)}
          rowKey={({ revision }) => String(revision)}
          columns={columns}
          pages={query}
        />
      )}
    </Loaded>
  );
}

function useRevisionPages(id: string, currentRevision: number) {
  return useInfiniteQuery({
    queryKey: ['GET /items/:id/fields/revisions', id, currentRevision],
    queryFn: ({ pageParam: cursor }) =>
      call('GET /items/:id/fields/revisions', { params: { id }, query: { limit: 50, cursor } }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next_cursor,
  });
}
