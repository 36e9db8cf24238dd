import { t } from '../../language.ts';

const NAMES: Record<string, string> = {
  'item.received': t('Document received', '書類が届いた'),
  'item.ocr.started': t('Reading started', '読み取りを始めた'),
  'item.ocr.done': t('Reading finished', '読み取りが終わった'),
  'item.ocr.failed': t('Reading failed', '読み取りに失敗した'),
  'item.ocr.skipped': t('Reading skipped', '読み取りを見送った'),
  'item.recognized': t('Fields extracted', '項目を抽出した'),
  'item.reviewed': t('Document reviewed', '担当者が確認した'),
  'job.finished': t('Job finished', 'ジョブが終わった'),
  'job.expired': t('Job expired', 'ジョブが期限切れになった'),
  'job.cancelled': t('Job cancelled', 'ジョブが取り消された'),
  'device.offline': t('PC went offline', 'PC がオフラインになった'),
  'device.online': t('PC came online', 'PC がオンラインになった'),
  'call.incoming': t('Incoming call', '着信があった'),
  'connection.test': t('Test', 'テスト送信'),
};

export const eventName = (event: string) => NAMES[event] ?? event;
