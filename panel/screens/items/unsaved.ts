import { useWindowEvent } from '@mantine/hooks';
import { t } from '../../language.ts';

const QUESTION = t(
  'Discard the corrections that you have not saved?',
  '保存していない修正を破棄しますか？',
);

/** Asks before typed corrections are lost to a link, a `data-discards` button or closing the tab. */
export function useUnsavedGuard(isUnsaved: () => boolean) {
  useWindowEvent('beforeunload', (event) => {
    if (isUnsaved()) event.preventDefault();
  });
  useWindowEvent(
    'click',
    (event) => {
      const discards = (event.target as Element).closest(
        'a[href^="/"]:not([href^="/panel/"]), [data-discards]',
      );
      if (!discards || !isUnsaved() || confirm(QUESTION)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
