import { t } from '../language.ts';
import { askFirst } from './actions.tsx';
import type { Choice } from './list.tsx';

/** The menu choice that deletes `name`, after saying what its `effect` is. */
export function deleteChoice(name: string, effect: string, action: () => Promise<unknown>): Choice {
  const label = t('Delete', '削除');
  const title = t(`Delete ${name}?`, `「${name}」を削除しますか？`);
  return { label, danger: true, run: () => askFirst({ title, text: effect, label, action }) };
}
