import type { Hub } from '../core/hub.ts';
import { storePreview, validateItem, validateUpload } from '../core/items/preparation.ts';
import { finishOcr, startOcr } from '../core/items/reading.ts';
import { checkItem, retireItem } from '../core/items/retirement.ts';
import { recognizeItem } from '../core/review/recognition.ts';
import { forSubject } from './subject.ts';

export function createItemActivities(hub: Hub) {
  return {
    validateUpload: forSubject(hub, validateUpload),
    validateItem: forSubject(hub, validateItem),
    storePreview: forSubject(hub, storePreview),
    startOcr: forSubject(hub, startOcr),
    recognizeItem: forSubject(hub, recognizeItem),
    finishOcr: forSubject(hub, finishOcr),
    checkItem: forSubject(hub, checkItem),
    retireItem: forSubject(hub, retireItem),
  };
}

export type ItemActivities = ReturnType<typeof createItemActivities>;
