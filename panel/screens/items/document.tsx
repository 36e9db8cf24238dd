import { Button, Group } from '@mantine/core';
import { Download } from 'lucide-react';
import { useLocation } from 'wouter';
import { formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { askFirst } from '../../parts/actions.tsx';
import { RowMenu } from '../../parts/list.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Page } from '../../parts/page.tsx';
import { deleteChoice } from '../../parts/removal.ts';
import { Status } from '../../parts/status.tsx';
import { call, isRefusal, urlOf } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { stateLook, type Item } from './item.ts';
import { Workbench } from './workbench.tsx';

export function DocumentScreen({ id }: { id: string }) {
  const query = useAnswer('GET /items/:id', { params: { id } });
  const item = isRefusal(query.error, 404) ? undefined : query.data;
  return (
    <Page
      wide
      title={item?.filename || t('Document', '書類')}
      about={
        item && (
          <Group gap="xs">
            <Status look={stateLook(item)} />
            {`${item.inbox} · ${formatTime(item.created_at)}`}
          </Group>
        )
      }
      actions={item && <Actions item={item} />}
    >
      <Loaded query={query}>{(loaded) => <Workbench item={loaded} />}</Loaded>
    </Page>
  );
}

function askToAck(id: string, result: 'ok' | 'rejected', label: string) {
  askFirst({
    title: label,
    text: t(
      'Your software can then no longer fetch it as a new document. After an hour it moves to history, or is deleted if the plan has none.',
      '業務システムは、この書類を新着として取得できなくなります。1 時間後に履歴へ移ります（履歴のない契約では削除されます）。',
    ),
    label,
    action: () => call('POST /items/:id/ack', { params: { id }, body: { result } }),
  });
}

function Actions({ item: { id, filename, state, ocr } }: { item: Item }) {
  const [, navigate] = useLocation();
  const isAdmin = useRole('admin');
  const args = { params: { id } };
  const ack = (result: 'ok' | 'rejected', label: string) =>
    isAdmin && state === 'received' && { label, run: () => askToAck(id, result, label) };
  const choices = [
    (ocr.status === 'done' || ocr.status === 'partial') && {
      label: t('Download as a searchable PDF', '検索できる PDF でダウンロード'),
      run: () => location.assign(urlOf('GET /items/:id/ocr/searchable.pdf', args)),
    },
    ack('ok', t('Ack as taken over', '受領済みにする')),
    ack('rejected', t('Ack as rejected', '差し戻しとして受領する')),
    isAdmin &&
      state === 'archived' &&
      deleteChoice(
        filename || id,
        t(
          'The file and all that was read from it are gone for good.',
          'ファイルと読み取り結果を完全に削除します。元には戻せません。',
        ),
        () => call('DELETE /history/:id', args).then(() => navigate('/documents')),
      ),
  ];
  return (
    <>
      <Button
        component="a"
        href={urlOf('GET /items/:id/download', args)}
        download
        variant="default"
        leftSection={<Download size={16} />}
      >
        {t('Download', 'ダウンロード')}
      </Button>
      {choices.some(Boolean) && <RowMenu name={filename || id} choices={choices} size={36} />}
    </>
  );
}
