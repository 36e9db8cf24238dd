import { cancellationSignal } from '@temporalio/activity';
import type { Hub } from '../core/hub.ts';
import { readLane, type Lane } from '../core/items/page-lanes.ts';
import type { Reader } from '../ocr/reader.ts';
import type { Subject } from './subject.ts';

export function createOcrActivities(hub: Hub, reader: Reader) {
  return {
    readPages: (subject: Subject, lane: Lane) =>
      readLane(hub, reader, { ...subject, lane }, cancellationSignal()),
  };
}

export type OcrActivities = ReturnType<typeof createOcrActivities>;
