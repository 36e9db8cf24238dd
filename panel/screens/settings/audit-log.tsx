import { Text } from '@mantine/core';
import { ScrollText } from 'lucide-react';
import { formatExactTime } from '../../format.ts';
import { t } from '../../language.ts';
import { List, Noted, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { Page } from '../../parts/page.tsx';
import type { Answers } from '../../server/call.ts';
import { useAnswer, usePages } from '../../server/queries.ts';
import { useDeviceName } from '../printing/printer.tsx';
import { auditWords } from './audit-words.ts';

type AuditEvent = Answers['GET /events']['events'][number];

const ACTORS: Record<string, string> = {
  system: t('System', 'システム'),
  operator: t('Operator', '運用者'),
};

const MOST_CHARACTERS = 300;

function describe({ detail }: AuditEvent) {
  const text = Object.entries(detail)
    .filter(([name, value]) => name !== 'via' && value !== '' && value !== null)
    .map(([name, value]) => `${name}: ${String(value)}`)
    .join(' · ');
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

function Actor({ event: { actor, detail } }: { event: AuditEvent }) {
  const deviceName = useDeviceName();
  const keys = useAnswer('GET /keys', {}, { live: false }).data?.keys;
  const via = String(detail.via);
  const [kind, id = ''] = via.split(':');
  if (kind === 'user') return actor;
  const known = kind === 'key' ? keys?.find(({ mark }) => mark === id)?.name : deviceName(id);
  // A program may give any name as its actor, so what the server verified stands beside it.
  const name = actor === via ? (ACTORS[via] ?? known) : actor;
  return <Noted note={name && id && via}>{name || via}</Noted>;
}

const COLUMNS: Column<AuditEvent>[] = [
  { title: t('What', '内容'), cell: ({ kind }) => <Noted note={kind}>{auditWords(kind)}</Noted> },
  {
    title: t('Who', '操作した人'),
    cell: (event) => <Actor event={event} />,
  },
  { title: t('When', '日時'), cell: ({ at }) => formatExactTime(at) },
  {
    title: t('Detail', '詳細'),
    cell: (event) => (
      <Text size="xs" c="dimmed" maw={380}>
        {describe(event)}
      </Text>
    ),
  },
];

export function AuditLog() {
  const query = usePages('GET /events');
  return (
    <Page
      title={t('Audit log', '操作の記録')}
      about={t(
        'Who did what, through the panel or the API.',
        'パネルと API で、誰が何をしたかの記録です。',
      )}
    >
      <Loaded query={query}>
        {({ pages }) => (
          <List
            rows={pages.flatMap(({ events }) => events)}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            pages={query}
            empty={<Empty icon={ScrollText}>{t('Nothing yet.', '記録はまだありません。')}</Empty>}
          />
        )}
      </Loaded>
    </Page>
  );
}
