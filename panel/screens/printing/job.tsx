import { Button, Stack } from '@mantine/core';
import { counted, formatExactTime } from '../../format.ts';
import { t } from '../../language.ts';
import { askFirst, openDialog } from '../../parts/actions.tsx';
import { Copyable } from '../../parts/copyable.tsx';
import { Facts } from '../../parts/facts.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Status, type Look } from '../../parts/status.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';

export type Job = Answers['GET /jobs/:id'];

export const JOB_STATES: Record<Job['state'], Look> = {
  queued: ['quiet', t('Queued', '待機中')],
  delivered: ['busy', t('At the PC', 'PC へ送信済み')],
  accepted: ['busy', t('Accepted', 'PC が受付済み')],
  printing: ['busy', t('Printing', '印刷中')],
  done: ['good', t('Done', '完了')],
  refused: ['bad', t('Refused', 'PC が拒否')],
  failed: ['bad', t('Failed', '失敗')],
  expired: ['warning', t('Expired', '期限切れ')],
  cancelled: ['quiet', t('Cancelled', '取り消し')],
};

const ORIGINS: Record<Job['origin'], string> = {
  manual: t('By hand', '手動'),
  batch: t('In a batch', '一括'),
  auto: t('Automatic', '自動'),
};

export function jobSize({ pages, copies }: Job) {
  const each = counted(pages, 'page', 'ページ');
  return copies === 1 ? each : t(`${each} × ${copies}`, `${each} × ${copies} 部`);
}

export function openJob(id: string) {
  openDialog(t('Job', 'ジョブの詳細'), <JobDetails id={id} />, 'lg');
}

function JobDetails({ id }: { id: string }) {
  const query = useAnswer('GET /jobs/:id', { params: { id } });
  const isAdmin = useRole('admin');
  return (
    <Loaded query={query}>
      {(job) => (
        <Stack>
          <Facts
            of={[
              [t('State', '状態'), <Status look={JOB_STATES[job.state]} />],
              [t('Detail', '詳細'), job.detail],
              [t('Label', '件名'), job.label],
              [t('Destination', '印刷先'), job.destination],
              [t('Fax number', 'FAX 番号'), job.fax_to],
              [t('Size', '枚数'), jobSize(job)],
              [t('Requested by', '依頼者'), `${job.user} (${ORIGINS[job.origin]})`],
              [t('Requested at', '依頼日時'), formatExactTime(job.created_at)],
              [t('Last change', '更新日時'), formatExactTime(job.updated_at)],
              ['request_id', job.request_id],
              ['batch_id', job.batch_id],
              [t('Workflow id', 'ワークフロー ID'), <Copyable text={id} />],
            ]}
          />
          {isAdmin && job.state === 'queued' && (
            <Button variant="default" ml="auto" onClick={() => askToCancel(id)}>
              {t('Cancel the job', 'ジョブを取り消す')}
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

function askToCancel(id: string) {
  askFirst({
    title: t('Cancel this job?', 'このジョブを取り消しますか？'),
    text: t('It will not be printed.', '印刷されなくなります。'),
    label: t('Cancel the job', '取り消す'),
    action: () => call('POST /jobs/:id/cancel', { params: { id } }),
  });
}
