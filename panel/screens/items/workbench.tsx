import './documents.css';
import { Alert, Card, Tabs } from '@mantine/core';
import { useState } from 'react';
import { formatBytes, formatExactTime } from '../../format.ts';
import { t } from '../../language.ts';
import { Copyable } from '../../parts/copyable.tsx';
import { Facts } from '../../parts/facts.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Status } from '../../parts/status.tsx';
import { useAnswer } from '../../server/queries.ts';
import { useDeviceName } from '../printing/printer.tsx';
import { useDocumentTypes } from './document-type.ts';
import { FieldsEditor } from './fields-editor.tsx';
import { isBeingRead, readingLook, type Item } from './item.ts';
import { PageView } from './page-view.tsx';
import type { Place } from './place.ts';
import { PageTables, PageText } from './reading.tsx';
import { Revisions } from './revisions.tsx';

const ACK_RESULTS: Record<string, string> = {
  ok: t('taken over', '受領'),
  rejected: t('rejected', '差し戻し'),
};

interface Props {
  item: Item;
  /** In the review queue, which goes on to the next document. */
  onConfirmed?: () => void;
}

/** The page, beside what was read from it. */
export function Workbench({ item, onConfirmed }: Props) {
  const { id, ocr: summary } = item;
  const args = { params: { id } };
  // These are large and seldom change, so they are fetched again only when the reading moves on.
  const once = { live: false, version: summary.status };
  const ocr = useAnswer('GET /items/:id/ocr', args, once);
  const outline = useAnswer('GET /items/:id/outline', args, {
    live: false,
    version: [summary.status, item.updated_at],
  });
  const hasFields = outline.data?.has_fields ?? false;
  const fields = useAnswer('GET /items/:id/fields', args, { ...once, enabled: hasFields });
  const types = useDocumentTypes();
  const [place, setPlace] = useState<Place>({ page: 1 });
  // A value that was not read from the page has no place, and leaves the page as it is.
  const point = ({ page, box }: Partial<Place>) => setPlace({ page: page ?? place.page, box });
  const [chosenTab, setTab] = useState<string | null>(null);
  const usualTab = hasFields ? 'fields' : summary.status === 'none' ? 'details' : 'text';

  return (
    <Loaded query={outline}>
      {({ pages, type }) => (
        <div className="workbench">
          <PageView
            id={id}
            pageCount={pages}
            pages={ocr.data?.pages ?? []}
            place={place}
            onMove={setPlace}
          />
          <Card padding="md" className="findings">
            <Tabs value={chosenTab ?? usualTab} onChange={setTab} keepMountedMode="display-none">
              <Tabs.List mb="md">
                {hasFields && <Tabs.Tab value="fields">{t('Fields', '項目')}</Tabs.Tab>}
                <Tabs.Tab value="text">{t('Text', '本文')}</Tabs.Tab>
                <Tabs.Tab value="tables">{t('Tables', '表')}</Tabs.Tab>
                {hasFields && <Tabs.Tab value="revisions">{t('Revisions', '変更履歴')}</Tabs.Tab>}
                <Tabs.Tab value="details">{t('Details', '詳細')}</Tabs.Tab>
              </Tabs.List>
              {(isBeingRead(item) || summary.message) && (
                <Alert role="status" mb="md" color={summary.message ? 'yellow' : 'ink'}>
                  {summary.message ?? readingLook(item)[1]}
                </Alert>
              )}
              {hasFields && (
                <Tabs.Panel value="fields">
                  <Loaded query={fields}>
                    {(reading) =>
                      types && (
                        <FieldsEditor
                          key={reading.revision}
                          item={item}
                          reading={reading}
                          type={type}
                          types={types}
                          onPoint={point}
                          onConfirmed={onConfirmed}
                        />
                      )
                    }
                  </Loaded>
                </Tabs.Panel>
              )}
              <Tabs.Panel value="text">
                <Loaded query={ocr}>{(read) => <PageText ocr={read} page={place.page} />}</Loaded>
              </Tabs.Panel>
              <Tabs.Panel value="tables">
                <Loaded query={ocr}>
                  {(read) => <PageTables id={id} ocr={read} page={place.page} onPoint={setPlace} />}
                </Loaded>
              </Tabs.Panel>
              {hasFields && (
                <Tabs.Panel value="revisions">
                  {chosenTab === 'revisions' && fields.data && (
                    <Revisions
                      id={id}
                      currentRevision={fields.data.revision}
                      types={types}
                      onRestored={() => setTab('fields')}
                    />
                  )}
                </Tabs.Panel>
              )}
              <Tabs.Panel value="details">
                <Details item={item} engine={ocr.data?.engine} />
              </Tabs.Panel>
            </Tabs>
          </Card>
        </div>
      )}
    </Loaded>
  );
}

function Details({ item, engine }: { item: Item; engine?: string | null }) {
  const deviceName = useDeviceName();
  return (
    <Facts
      of={[
        [t('Received', '受け取り'), formatExactTime(item.created_at)],
        [t('Inbox', '受け口'), item.inbox],
        [
          t('From', '送り手'),
          item.device_id ? `${deviceName(item.device_id)} (${item.source})` : item.uploaded_by,
        ],
        [t('Fax number', '送信元の番号'), item.caller],
        [t('File', 'ファイル'), `${item.mime} · ${formatBytes(item.size)}`],
        [t('Reading', '読み取り'), <Status look={readingLook(item)} />],
        [t('OCR engine', 'OCR エンジン'), engine],
        [
          t('Acked by', '受領した人'),
          item.ack_by && `${item.ack_by} (${ACK_RESULTS[item.ack_result]})`,
        ],
        ['SHA-256', item.sha256],
        [t('Workflow id', 'ワークフロー ID'), <Copyable text={item.id} />],
      ]}
    />
  );
}
