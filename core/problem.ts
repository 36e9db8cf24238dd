import { isUnavailable } from '../db/connect.ts';
import type { Sentence } from '../documents/verdict.ts';

export type { Sentence };

interface Extras {
  /** Only where the reference gives one. Codes never change; sentences may. */
  code?: string;
  /** In seconds. */
  retryAfter?: number;
  cause?: unknown;
}

/** A refusal that is the caller's to read. Any other error is our fault, and shows as a 500. */
export class Problem extends Error {
  readonly status: number;
  readonly sentence: Sentence;
  readonly code?: string;
  readonly retryAfter?: number;

  constructor(status: number, sentence: Sentence, { code, retryAfter, cause }: Extras = {}) {
    super(sentence.en, { cause });
    this.status = status;
    this.sentence = sentence;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/** Makes refusals by their code, from a table of `[status, English, Japanese]`. */
export function refusalsFrom<Code extends string>(table: Record<Code, [number, string, string]>) {
  return (code: Code, cause?: unknown) => {
    const [status, en, ja] = table[code];
    return new Problem(status, { en, ja }, { code, cause });
  };
}

const NOUNS = {
  route: { en: 'route', ja: 'パス' },
  tenant: { en: 'tenant', ja: 'テナント' },
  plan: { en: 'plan', ja: '契約' },
  key: { en: 'API key', ja: 'API キー' },
  user: { en: 'user', ja: '利用者' },
  page: { en: 'page image', ja: 'ページの画像' },
  inbox: { en: 'inbox', ja: '受け口' },
  item: { en: 'item', ja: '品目' },
  waitingItem: { en: 'item waiting for an ack', ja: '未確認の品目' },
  archivedItem: { en: 'item in history', ja: '履歴' },
  ocrResult: { en: 'OCR result', ja: 'OCR の結果' },
  tables: { en: 'table in this item', ja: '表' },
  fields: { en: 'recognition result', ja: '認識の結果' },
  documentType: { en: 'document type of your own', ja: '独自の書類の種類' },
  link: { en: 'valid link', ja: '有効なリンク' },
  connection: { en: 'connection', ja: '送信先' },
  delivery: { en: 'delivery', ja: '配送' },
  pairing: { en: 'pairing code', ja: '接続のコード' },
  device: { en: 'PC', ja: ' PC ' },
  unrevokedDevice: { en: 'PC that is not revoked', ja: '失効していない PC ' },
  destination: { en: 'destination', ja: '印刷先' },
  job: { en: 'job', ja: 'ジョブ' },
  call: { en: 'call', ja: '着信' },
} satisfies Record<string, Sentence>;

export function notFound(what: keyof typeof NOUNS) {
  const { en, ja } = NOUNS[what];
  return new Problem(404, { en: `No such ${en}.`, ja: `該当する${ja}がありません。` });
}

export function invalid(field: string, { en, ja }: Sentence, code?: string) {
  return new Problem(422, { en: `${field}: ${en}`, ja: `${field}: ${ja}` }, { code });
}

export function busy(cause?: unknown) {
  const sentence = {
    en: 'The server is busy. Try again shortly.',
    ja: '混み合っています。少し待ってからやり直してください。',
  };
  return new Problem(503, sentence, { code: 'busy', retryAfter: 2, cause });
}

export function tooOften(retryAfter: number) {
  const sentence = {
    en: `Too many requests. Try again in ${retryAfter} seconds.`,
    ja: `回数の上限を超えました。${retryAfter} 秒後にやり直してください。`,
  };
  return new Problem(429, sentence, { retryAfter });
}

export function storageFailed(cause: unknown) {
  const sentence = {
    en: 'The document could not be stored, and nothing was kept. Send it again later.',
    ja: '書類を保存できませんでした。何も受け取っていません。あとで送り直してください。',
  };
  return new Problem(500, sentence, { code: 'storage', cause });
}

/** What to tell a caller about any error. Our own faults keep theirs as `cause`, for the log. */
export function asProblem(error: unknown) {
  if (error instanceof Problem) return error;
  if (isUnavailable(error)) return busy(error);
  const sentence = { en: 'The server failed.', ja: 'サーバーでエラーが起きました。' };
  return new Problem(500, sentence, { cause: error });
}
