// Inboxes and destinations are paused by hand or stopped by a limit, in the same way.
import { t } from '../language.ts';
import { act, askFirst } from './actions.tsx';
import type { Choice } from './list.tsx';
import type { Look } from './status.tsx';

interface Switch {
  name: string;
  paused: boolean;
  /** What a pause does. */
  effect: string;
  pause: () => Promise<unknown>;
  lift: () => Promise<unknown>;
}

export function pauseChoice({ name, paused, effect, pause, lift }: Switch): Choice {
  if (paused) {
    return { label: t('Resume', '再開'), run: () => act(lift, t('Resumed.', '再開しました。')) };
  }
  const label = t('Pause', '一時停止');
  const title = t(`Pause ${name}?`, `「${name}」を一時停止しますか？`);
  return { label, run: () => askFirst({ title, text: effect, label, action: pause }) };
}

export function pauseLook({
  paused,
  pause_reason,
}: {
  paused: boolean;
  pause_reason: string;
}): Look {
  return paused ? ['bad', pause_reason] : ['good', t('Running', '稼働中')];
}
