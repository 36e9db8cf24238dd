// `cloudpaper/client`. It runs on Node 26 or later, with nothing but Node's own modules.
export type { EventName, EventOf, WebhookEvent } from '../core/webhooks/event-shapes.ts';
export { printBatch, type BatchOptions, type BatchOrder, type BatchResult } from './batch.ts';
export { CloudPaper, type ClientOptions } from './client.ts';
export { CloudPaperError } from './errors.ts';
export type { FileSource } from './form.ts';
export { webhookListener, type ListenerOptions } from './listener.ts';
export type {
  AnswerOf,
  Fields,
  InputOf,
  Item,
  Job,
  OcrResult,
  PrintOrder,
  Revision,
  RouteName,
} from './routes.ts';
export { SignatureError, takeItem, verifyWebhook } from './webhooks.ts';
