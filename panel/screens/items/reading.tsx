// What was read, as text and as tables. Pointing at a piece lights up its place on the page.
import { Anchor, Stack, Text } from '@mantine/core';
import { t } from '../../language.ts';
import { urlOf } from '../../server/call.ts';
import type { Ocr, Place } from './place.ts';

type Table = NonNullable<Ocr['tables']>[number];

interface Props {
  ocr: Ocr;
  page: number;
  onPoint: (place: Place) => void;
}

function Nothing({ children }: { children: string }) {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}

export function PageText({ ocr, page }: Omit<Props, 'onPoint'>) {
  const read = ocr.pages?.find((one) => one.page === page);
  const codes = ocr.codes?.filter((code) => code.page === page) ?? [];
  if (read?.status === 'failed') {
    return (
      <Nothing>
        {t(
          `This page could not be read (${read.code}).`,
          `このページは読み取れませんでした（${read.code}）。`,
        )}
      </Nothing>
    );
  }
  const paragraphs = [read?.text, ...codes.map(({ format, text }) => `${format}: ${text}`)];
  const text = paragraphs.filter(Boolean).join('\n\n');
  if (!text)
    return (
      <Nothing>
        {t('No text has been read on this page.', 'このページから読み取った文字はありません。')}
      </Nothing>
    );
  return <div className="page-text">{text}</div>;
}

export function PageTables({ id, ocr, page, onPoint }: Props & { id: string }) {
  const tables = ocr.tables ?? [];
  const here = tables.filter((table) => table.page === page);
  return (
    <Stack>
      {here.length === 0 && (
        <Nothing>{t('No tables on this page.', 'このページに表はありません。')}</Nothing>
      )}
      {here.map((table, index) => (
        <Grid key={index} table={table} onPoint={onPoint} />
      ))}
      {tables.length > 0 && (
        <Anchor size="sm" href={urlOf('GET /items/:id/ocr/tables.csv', { params: { id } })}>
          {t('Download all tables as CSV', 'すべての表を CSV でダウンロード')}
        </Anchor>
      )}
    </Stack>
  );
}

function Grid({ table, onPoint }: { table: Table; onPoint: Props['onPoint'] }) {
  const rows = Map.groupBy(
    table.cells.toSorted((a, b) => a.col - b.col),
    (cell) => cell.row,
  );
  return (
    <div className="sideways" tabIndex={0} role="group" aria-label={t('Table', '表')}>
      <table className="grid">
        <tbody>
          {Array.from({ length: table.rows }, (_, row) => (
            <tr key={row}>
              {rows.get(row)?.map(({ col, row_span, col_span, text, box }) => (
                <td
                  key={col}
                  rowSpan={row_span}
                  colSpan={col_span}
                  onPointerEnter={() => onPoint({ page: table.page, box })}
                >
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
