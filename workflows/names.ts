// What the worker and the workflows must call by the same name.
import { defineSearchAttributeKey } from '@temporalio/common';
import { defineSignal } from '@temporalio/workflow';

export const QUEUES = { bookkeeping: 'bookkeeping', webhooks: 'webhooks', ocr: 'ocr' } as const;

export const TENANT = defineSearchAttributeKey('Tenant', 'KEYWORD');
export const STAGE = defineSearchAttributeKey('Stage', 'KEYWORD');

/** Carries nothing: it only tells a workflow to read its row again. */
export const wake = defineSignal('wake');
