import { randomId, useListState, useWindowEvent } from '@mantine/hooks';
import { call, Refusal } from '../../server/call.ts';
import { refresh } from '../../server/queries.ts';

export interface Sending {
  key: string;
  name: string;
  progress: number;
  waiting?: boolean;
  item?: { item_id: string; duplicate: boolean };
  error?: string;
}

/** A limit for an hour or a day is shown as a refusal, since nobody keeps a tab open for that. */
const LONGEST_WAIT_SECONDS = 60;
const ASK_AGAIN_MS = 5000;

/** Paced, or a stack of files would pass the limit per minute and stop the inbox for everyone. */
async function upload(inbox: string, file: File, update: (changes: Partial<Sending>) => void) {
  const body = new FormData();
  body.set('file', file);
  const args = { params: { name: inbox }, query: { pace: true }, body };
  for (;;) {
    try {
      return await call('POST /inboxes/:name/items', args, (progress) => update({ progress }));
    } catch (error) {
      const seconds = error instanceof Refusal && error.status === 429 && error.retryAfter;
      if (!seconds || seconds > LONGEST_WAIT_SECONDS) throw error;
    }
    update({ waiting: true });
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

export function useUploads() {
  const [sendings, list] = useListState<Sending>();

  useWindowEvent('beforeunload', (event) => {
    if (sendings.some(({ item, error }) => !item && !error)) event.preventDefault();
  });

  /** One request for each file, so that a refused one does not take the others with it. */
  async function send(inbox: string, files: File[]) {
    const batch = files.map((file) => ({ file, key: randomId(), name: file.name, progress: 0 }));
    list.setState((earlier) => [...earlier.filter(({ item }) => !item), ...batch]);
    for (const { file, key } of batch) {
      const update = (changes: Partial<Sending>) =>
        list.applyWhere(
          (sending) => sending.key === key,
          (sending) => ({ ...sending, ...changes }),
        );
      await upload(inbox, file, update).then(
        ({ items }) => update({ item: items[0] }),
        ({ message }: Error) => update({ error: message }),
      );
      void refresh();
    }
  }
  return { sendings, send };
}
