import { PhoneIncoming } from 'lucide-react';
import { formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { List, Noted, type Column } from '../../parts/list.tsx';
import { Empty, Loaded } from '../../parts/loaded.tsx';
import { Page } from '../../parts/page.tsx';
import type { Answers } from '../../server/call.ts';
import { useAnswer, usePages } from '../../server/queries.ts';
import { useDeviceName } from './printer.tsx';

type Call = Answers['GET /calls']['calls'][number];

const REASONS = { withheld: t('Withheld', '非通知'), unavailable: t('Unavailable', '通知不可') };

export function Calls() {
  // Each reading of the numbers is audited, so they are read again only after a new call.
  const latest = useAnswer('GET /latest-call');
  const query = usePages(
    'GET /calls',
    {},
    { live: false, enabled: !latest.isPending, version: latest.data?.id },
  );
  const deviceName = useDeviceName();
  const columns: Column<Call>[] = [
    {
      title: t('Caller', '発信者'),
      cell: ({ number, name, reason }) => (
        <Noted note={name}>{reason ? REASONS[reason] : number}</Noted>
      ),
    },
    { title: t('Time', '日時'), cell: ({ at }) => formatTime(at) },
    {
      title: t('Line', '回線'),
      cell: (call) => <Noted note={deviceName(call.device_id)}>{call.line}</Noted>,
    },
  ];
  return (
    <Page
      title={t('Calls', '着信')}
      about={t(
        'Caller ID is kept for 30 days. It is personal data, so the audit log records who looks.',
        '電話番号は 30 日で消去します。個人情報のため、閲覧したことが操作の記録に残ります。',
      )}
    >
      <Loaded query={query}>
        {({ pages }) => (
          <List
            rows={pages.flatMap(({ calls }) => calls)}
            rowKey={({ id }) => id}
            columns={columns}
            pages={query}
            empty={
              <Empty icon={PhoneIncoming}>
                {t(
                  'No calls. They come from a PC with a modem, once its user turns that on in the agent.',
                  '着信はありません。モデムのある PC のエージェントで有効にすると、ここに表示されます。',
                )}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
