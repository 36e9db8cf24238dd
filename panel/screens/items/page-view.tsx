import { ActionIcon, Card, Group, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { t } from '../../language.ts';
import { urlOf } from '../../server/call.ts';
import { outlineOf, quarterTurns, type OcrPage, type Place } from './place.ts';

const ZOOMS = [1, 1.5, 2, 3];

interface Props {
  id: string;
  pageCount: number;
  pages: OcrPage[];
  /** The page to show, and what to light up on it. */
  place: Place;
  onMove: (place: Place) => void;
}

/** A page as an image that the server drew. The document itself never reaches the browser's parsers. */
export function PageView({ id, pageCount, pages, place, onMove }: Props) {
  const { page, box } = place;
  const [zoom, setZoom] = useState(0);
  const [drawn, setDrawn] = useState<{ page: number; ok: boolean }>();
  const scroller = useRef<HTMLDivElement>(null);
  const read = pages.find((one) => one.page === page);
  const isDrawn = drawn?.page === page && drawn.ok;
  const points = box && read && isDrawn ? outlineOf(box, read) : undefined;

  useEffect(() => {
    const mark = scroller.current?.querySelector('polygon');
    if (mark) scrollTo(scroller.current!, mark);
  }, [points, zoom]);

  const button = (label: string, Icon: typeof ZoomIn, enabled: boolean, onClick: () => void) => (
    <ActionIcon variant="default" aria-label={label} disabled={!enabled} onClick={onClick}>
      <Icon size={16} />
    </ActionIcon>
  );
  return (
    <Card p={0} className="page-view">
      <Group justify="space-between" p={6}>
        <Group gap="xs">
          {button(t('Previous page', '前のページ'), ChevronLeft, page > 1, () =>
            onMove({ page: page - 1 }),
          )}
          <Text size="sm">{`${page} / ${pageCount}`}</Text>
          {button(t('Next page', '次のページ'), ChevronRight, page < pageCount, () =>
            onMove({ page: page + 1 }),
          )}
        </Group>
        <Group gap={6}>
          {button(t('Zoom out', '縮小'), ZoomOut, zoom > 0, () => setZoom(zoom - 1))}
          {button(t('Zoom in', '拡大'), ZoomIn, zoom < ZOOMS.length - 1, () => setZoom(zoom + 1))}
        </Group>
      </Group>
      <div
        className="page-scroller"
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label={t('Page image', 'ページの画像')}
      >
        {drawn?.page === page && !drawn.ok ? (
          <Text size="sm" ta="center" p="xl">
            {t(
              'This page cannot be shown. You can still download the file.',
              'このページは表示できません。ファイルはダウンロードできます。',
            )}
          </Text>
        ) : (
          <div className="sheet" style={{ width: `${ZOOMS[zoom]! * 100}%` }} aria-busy={!isDrawn}>
            <img
              src={urlOf('GET /items/:id/pages/:page', {
                params: { id, page },
                query: { turn: quarterTurns(read) },
              })}
              alt={t(`Page ${page}`, `${page} ページ目`)}
              onLoad={() => setDrawn({ page, ok: true })}
              onError={() => setDrawn({ page, ok: false })}
            />
            <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
              {points && <polygon points={points} />}
            </svg>
          </div>
        )}
      </div>
    </Card>
  );
}

/** Moves only the page. `scrollIntoView` would also move the form from under the cursor. */
function scrollTo(scroller: Element, mark: Element) {
  const [view, target] = [scroller.getBoundingClientRect(), mark.getBoundingClientRect()];
  const offset = (start: 'top' | 'left', end: 'bottom' | 'right') =>
    target[start] >= view[start] && target[end] <= view[end]
      ? 0
      : (target[start] + target[end] - view[start] - view[end]) / 2;
  scroller.scrollBy({ top: offset('top', 'bottom'), left: offset('left', 'right') });
}
