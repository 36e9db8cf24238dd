import type { z } from 'zod';
import type { ItemRow, OcrCode } from '../../db/items.ts';
import type { Sentence } from '../problem.ts';
import type { Settings } from '../settings.ts';
import type { OcrSummary } from '../shapes.ts';
import type { Tenant } from '../tenants/caller.ts';
import { tenantOrigin } from '../tenants/hosts.ts';

const MESSAGES: Record<OcrCode, Sentence> = {
  unreadable: { en: 'No text could be read', ja: '読めませんでした' },
  unsupported_document: {
    en: 'The file cannot be opened: it is encrypted, broken or over 1,000 pages',
    ja: '書類を開けませんでした（暗号化・破損・1,000 ページ超）',
  },
  ocr_timeout: { en: 'Reading ran past its time limit', ja: '読み取りが時間切れになりました' },
  ocr_failed: { en: 'The OCR engine failed', ja: '読み取りに失敗しました' },
  ocr_unavailable: {
    en: 'The OCR engine or the document storage was unavailable',
    ja: 'OCR を利用できませんでした',
  },
  plan_disabled: { en: 'The plan does not include OCR', ja: '契約に OCR が含まれていません' },
  quota_exceeded: {
    en: "This month's OCR pages are used up",
    ja: '今月の OCR の枠を使い切りました',
  },
};

/** Where and in which language a summary is shown. */
export interface Audience {
  origin: string;
  language: keyof Sentence;
}

export function audienceOf(settings: Settings, { ref, language }: Tenant): Audience {
  return { origin: tenantOrigin(settings, ref), language };
}

export const itemUrl = ({ id }: ItemRow, { origin }: Audience) => `${origin}/api/v1/items/${id}`;

export const isBeingRead = ({ ocrStatus }: ItemRow) =>
  ocrStatus === 'queued' || ocrStatus === 'running';

/** Deleting an item leaves its `ocrStatus` as it was. */
export const isOcrRunning = ({ ocrStatus, state }: ItemRow) =>
  ocrStatus === 'running' && state !== 'deleted';

/** The `ocr` object of lists and events. */
export function ocrSummary(item: ItemRow, audience: Audience): z.output<typeof OcrSummary> {
  if (!item.ocrId) return { status: item.ocrStatus };
  return {
    ocr_id: item.ocrId,
    status: item.ocrStatus,
    ...(item.ocrCode && { code: item.ocrCode, message: MESSAGES[item.ocrCode][audience.language] }),
    pages_total: item.ocrPagesTotal,
    pages_done: item.ocrPagesDone,
    tables: item.ocrTables,
    url: `${itemUrl(item, audience)}/ocr`,
  };
}
