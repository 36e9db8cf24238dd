import { t } from '../../language.ts';
import type { Look } from '../../parts/status.tsx';
import type { Answers } from '../../server/call.ts';

export type Item = Answers['GET /items/:id'];

export const ITEM_STATES: Record<Exclude<Item['state'], 'deleted'>, Look> = {
  received: ['busy', t('Awaits ack', '受領待ち')],
  acked: ['good', t('Acked', '受領済み')],
  archived: ['quiet', t('In history', '履歴')],
};

export const stateLook = ({ state }: Item): Look =>
  state === 'deleted' ? ['quiet', t('Deleted', '削除済み')] : ITEM_STATES[state];

export const isBeingRead = ({ ocr }: Item) => ocr.status === 'queued' || ocr.status === 'running';

/** How far the reading has come or, once it has fields, whether a person must look at them. */
export function readingLook(
  { ocr }: Item,
  review?: { needs_review: boolean; confirmed: boolean },
): Look {
  if (review?.confirmed) return ['good', t('Confirmed', '確定済み')];
  if (review?.needs_review) return ['warning', t('Needs review', '要確認')];
  const progress = ocr.pages_total ? ` ${ocr.pages_done}/${ocr.pages_total}` : '';
  const looks: Record<Item['ocr']['status'], Look> = {
    none: ['quiet', t('Not read', '読み取りなし')],
    queued: ['busy', t('Waiting', '読み取り待ち')],
    running: ['busy', t('Reading', '読み取り中') + progress],
    done: ['good', t('Read', '読み取り済み')],
    partial: ['warning', t('Partly read', '一部のみ')],
    unreadable: ['bad', t('Unreadable', '判読不能')],
    failed: ['bad', t('Failed', '失敗')],
    skipped: ['quiet', t('Skipped', '見送り')],
  };
  return looks[ocr.status];
}
