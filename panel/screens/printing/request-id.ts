import { randomId } from '@mantine/hooks';
import { useState } from 'react';

/** One `request_id` for the life of a dialog, so that a retry or a double click makes one job. */
export function useRequestId(): string {
  const [requestId] = useState(() => randomId(`panel-${Date.now()}-`));
  return requestId;
}
