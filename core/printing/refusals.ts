// The ways in which `POST /jobs` says no, apart from bad fields and bad PDFs.
import type { BudgetKey } from '../../db/budgets.ts';
import { Problem, refusalsFrom, type Sentence } from '../problem.ts';
import { DAY, HOUR, MINUTE } from '../time.ts';
import type { AutoStop } from './destinations.ts';

export const refuseJob = refusalsFrom({
  tenant_paused: [423, 'The tenant is paused.', 'テナントが停止中です。'],
  destination: [404, 'No such destination.', '該当する印刷先がありません。'],
  device_stale: [
    423,
    "The destination's PC was away for too long. An administrator must confirm it.",
    '印刷先の PC は長い間接続がありませんでした。管理者の再確認が必要です。',
  ],
  device_revoked: [
    423,
    "The destination's PC has been revoked. Point the destination at another.",
    '印刷先の PC は失効しています。印刷先を別の PC に向けてください。',
  ],
  paused: [423, 'The destination or its PC is paused.', '印刷先か PC が停止中です。'],
  auto_not_allowed: [
    403,
    'This destination does not allow origin=auto.',
    'この印刷先は自動印刷（origin=auto）を許可していません。',
  ],
  duplicate: [
    409,
    'The same document has just been sent to this destination. To print it again, send allow_repeat=1.',
    '同じ文書をこの印刷先へ送ったばかりです。もう一度印刷するには allow_repeat=1 を付けてください。',
  ],
  queue_full: [
    429,
    "The PC's queue is full. Check that the PC and its printer are working.",
    'PC の待ち行列がいっぱいです。PC とプリンターが動いているか確かめてください。',
  ],
  conflict: [
    409,
    'The destination was changed while the job was being checked. Send it again.',
    'ジョブの確認中に印刷先が変更されました。送り直してください。',
  ],
  db: [
    500,
    'The job could not be saved. Send it again with the same request_id.',
    'ジョブを保存できませんでした。同じ request_id で送り直してください。',
  ],
});

/** A refusal that also stops the destination. */
export class Overrun extends Problem {
  readonly autoStop: AutoStop;
  /** The refusal alone, for a sender who paces itself. */
  readonly withoutStop: Problem;

  constructor(code: AutoStop, { en, ja }: Sentence, retryAfter?: number) {
    const sentence = {
      en: `${en} The destination is stopped until the panel or the operator resumes it.`,
      ja: `${ja}印刷先を自動停止しました。パネルか運用者が再開できます。`,
    };
    super(429, sentence, { code, retryAfter });
    this.autoStop = code;
    this.withoutStop = new Problem(429, { en, ja }, { code, retryAfter });
  }
}

export function tooManyPages(pages: number, most: number) {
  const sentence = {
    en: `Pages times copies make ${pages}, and this destination takes ${most} in one job.`,
    ja: `ページ × 部数（${pages}）が、この印刷先の 1 回の上限（${most}）を超えています。`,
  };
  return new Problem(422, sentence, { code: 'too_many_pages' });
}

export function tooManyFaxesToNumber(most: number) {
  const sentence = {
    en: `This number has had its ${most} faxes for a day.`,
    ja: `同じ番号への FAX は 1 日 ${most} 回までです。`,
  };
  return new Problem(429, sentence, { code: 'fax_number_limit', retryAfter: DAY });
}

export function tooManyFaxesInHour(most: number) {
  const sentence = {
    en: `A destination may send ${most} faxes in an hour.`,
    ja: `1 つの印刷先の FAX は 1 時間 ${most} 回までです。`,
  };
  return new Overrun('fax_hour_limit', sentence, HOUR);
}

const BUDGETS: Record<BudgetKey['scope'], Sentence> = {
  tenant: { en: "the tenant's budget", ja: 'テナントの予算' },
  destination: { en: "the destination's budget", ja: '印刷先の予算' },
  user: { en: "the user's budget", ja: '利用者の予算' },
  auto: { en: 'the budget for automatic printing', ja: '自動印刷の予算' },
};

const SPANS: Record<number, Sentence> = {
  [MINUTE]: { en: 'a minute', ja: '1 分' },
  [HOUR]: { en: 'an hour', ja: '1 時間' },
  [DAY]: { en: 'a day', ja: '1 日' },
};

export function overBudget(
  window: BudgetKey & { limit: number; seconds: number },
  retryAfter: number | undefined,
) {
  const { scope, limit, seconds } = window;
  const [budget, span] = [BUDGETS[scope], SPANS[seconds]!];
  const sentence = {
    en: `This job would pass ${budget.en}, which is ${limit} pages in ${span.en}.`,
    ja: `${budget.ja}（${span.ja} ${limit} ページ）を超えます。`,
  };
  if (scope === 'destination') return new Overrun('budget_destination', sentence, retryAfter);
  return new Problem(429, sentence, { code: `budget_${scope}`, retryAfter });
}
