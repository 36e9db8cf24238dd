import type { AlertRow } from '../../db/alerts.ts';
import type { Sentence } from '../problem.ts';

interface Kind {
  /** Whether work is being held up or lost. */
  urgent: boolean;
  /** The panel's screen on which to deal with it. */
  path: (alert: AlertRow) => string;
  says: (alert: AlertRow) => Sentence;
}

const many = (count: number, one: string, more = `${one}s`) =>
  `${count} ${count === 1 ? one : more}`;

const jobsOf = (name: string) => `/jobs?destination=${encodeURIComponent(name)}`;

/** In the order in which they are shown. */
export const KINDS: Record<AlertRow['kind'], Kind> = {
  expiry_held: {
    urgent: true,
    path: () => '/usage',
    says: () => ({
      en: "An unusual amount of history expired at once, so its deletion is on hold. Ask the server's operator to check the clock and run `cloudpaper doctor`.",
      ja: '大量の履歴が一度に保管期間を過ぎたため、削除を保留しています。サーバーの運用者に、時計の確認と `cloudpaper doctor` の実行を依頼してください。',
    }),
  },
  schedule_paused: {
    urgent: true,
    path: () => '/usage',
    says: ({ name }) => ({
      en: `The server's schedule “${name}” is paused. Ask its operator to resume it in the Temporal UI.`,
      ja: `サーバーの定期処理「${name}」が一時停止しています。運用者に、Temporal UI での再開を依頼してください。`,
    }),
  },
  cleanup_overdue: {
    urgent: true,
    path: () => '/usage',
    says: () => ({
      en: "Expired data has not been deleted for over an hour. Ask the server's operator to run `cloudpaper doctor`.",
      ja: '期限を過ぎたデータの削除が 1 時間以上止まっています。サーバーの運用者に `cloudpaper doctor` の実行を依頼してください。',
    }),
  },
  deliveries_failed: {
    urgent: true,
    path: ({ id }) => `/deliveries?connection=${id}&state=failed`,
    says: ({ name, count }) => ({
      en: `${many(count, 'delivery', 'deliveries')} to “${name}” failed.`,
      ja: `送信先「${name}」への通知が ${count} 件、失敗しました。`,
    }),
  },
  inbox_stopped: {
    urgent: true,
    path: () => '/inboxes',
    says: ({ name }) => ({
      en: `The inbox “${name}” passed a limit, and is stopped until you resume it.`,
      ja: `受け口「${name}」が上限を超えたため、自動停止しています。`,
    }),
  },
  destination_stopped: {
    urgent: true,
    path: () => '/destinations',
    says: ({ name }) => ({
      en: `The destination “${name}” passed a limit, and is stopped until you resume it.`,
      ja: `印刷先「${name}」が上限を超えたため、自動停止しています。`,
    }),
  },
  printer_stopped: {
    urgent: true,
    path: () => '/pcs',
    says: ({ name }) => ({
      en: `The printer of “${name}” has stopped. Check its paper and toner.`,
      ja: `印刷先「${name}」のプリンターが止まっています。用紙やトナーを確かめてください。`,
    }),
  },
  jobs_failed: {
    urgent: true,
    path: ({ name }) => jobsOf(name),
    says: ({ name, count }) => ({
      en: `${many(count, 'job')} for “${name}” failed in the last 24 hours.`,
      ja: `印刷先「${name}」のジョブが、24 時間以内に ${count} 件失敗しました。`,
    }),
  },
  jobs_expired: {
    urgent: true,
    path: ({ name }) => `${jobsOf(name)}&state=expired`,
    says: ({ name, count }) => ({
      en: `${many(count, 'job')} for “${name}” expired unprinted in the last 24 hours.`,
      ja: `印刷先「${name}」のジョブが、24 時間以内に ${count} 件、印刷されずに期限切れになりました。`,
    }),
  },
  pc_stale: {
    urgent: true,
    path: () => '/pcs',
    says: ({ name }) => ({
      en: `The PC “${name}” was away for too long, and must be confirmed before it works again.`,
      ja: `PC「${name}」は長く接続がなかったため、再確認するまで使えません。`,
    }),
  },
  pc_offline: {
    urgent: false,
    path: () => '/pcs',
    says: ({ name }) => ({
      en: `The PC “${name}” is offline.`,
      ja: `PC「${name}」がオフラインです。`,
    }),
  },
  to_review: {
    urgent: false,
    path: () => '/review',
    says: ({ count }) => ({
      en: `${many(count, 'document waits', 'documents wait')} for review.`,
      ja: `確認が必要な書類が ${count} 件あります。`,
    }),
  },
  storage_nearly_full: {
    urgent: false,
    path: () => '/usage',
    says: () => ({
      en: 'Storage is over 90% full. Once it is full, the oldest history is deleted.',
      ja: '保管容量の 90% を超えました。いっぱいになると、古い履歴から削除されます。',
    }),
  },
  history_nearly_full: {
    urgent: false,
    path: () => '/usage',
    says: () => ({
      en: 'History holds over 90% of the documents that it may. Past that, the oldest are deleted.',
      ja: '履歴の件数が上限の 90% を超えました。上限を超えると、古い履歴から削除されます。',
    }),
  },
  history_expiring: {
    urgent: false,
    path: () => '/usage',
    says: ({ count }) => ({
      en: `${many(count, 'document')} in history will be deleted within 24 hours.`,
      ja: `保管期間を過ぎる履歴 ${count} 件が、24 時間以内に削除されます。`,
    }),
  },
};
