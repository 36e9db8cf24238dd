import { ActionIcon, Button, Text } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { t } from '../../language.ts';
import { useRole } from '../../shell/session.ts';
import { titleOf, type FieldType } from './document-type.ts';
import { asTyped, type Reading } from './edits.ts';
import type { Place } from './place.ts';

interface Props {
  lines: Reading['line_items'];
  columns: FieldType[];
  doubtsAbout: (column: string, line: number) => string;
  onPoint: (place: Partial<Place>) => void;
}

export function LinesEditor({ lines, columns, doubtsAbout, onPoint }: Props) {
  const mayEdit = useRole('reviewer');
  // Indexes into `lines`. Those past its end are lines that were added.
  const [shown, setShown] = useState(() => [...lines.keys()]);
  const nextIndex = useRef(lines.length);

  function cell(index: number, place: number, column: FieldType) {
    const line = lines[index];
    const doubt = doubtsAbout(column.name, index);
    const { page, box } = line?.cells?.[column.name] ?? line ?? {};
    return (
      <td key={column.name} data-kind={column.kind}>
        <input
          aria-label={t(`${titleOf(column)}, line ${place}`, `${place} 行目の${titleOf(column)}`)}
          aria-invalid={doubt !== ''}
          title={doubt}
          defaultValue={asTyped(line?.[column.name] as string | number | undefined)}
          readOnly={!mayEdit}
          autoFocus={!line && column === columns[0]}
          data-name={column.name}
          data-doubt={doubt ? '' : undefined}
          onFocus={() => onPoint({ page, box })}
        />
      </td>
    );
  }

  return (
    <div>
      <Text size="sm" fw={600} mb={4}>
        {t('Lines', '明細')}
      </Text>
      <div className="sideways" hidden={shown.length === 0}>
        <table className="grid lines">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.name}>{titleOf(column)}</th>
              ))}
              {mayEdit && <td />}
            </tr>
          </thead>
          <tbody>
            {shown.map((index, row) => (
              <tr key={index} data-line={index}>
                {columns.map((column) => cell(index, row + 1, column))}
                {mayEdit && (
                  <td>
                    <ActionIcon
                      variant="subtle"
                      color="gray"
                      aria-label={t(`Delete line ${row + 1}`, `${row + 1} 行目を削除`)}
                      onClick={() => setShown(shown.filter((other) => other !== index))}
                    >
                      <X size={14} />
                    </ActionIcon>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown.map((index, row) => {
        const doubts = new Set(columns.map(({ name }) => doubtsAbout(name, index)).filter(Boolean));
        return (
          doubts.size > 0 && (
            <Text key={index} size="xs" c="red" mt={4}>
              {t(`Line ${row + 1}: `, `${row + 1} 行目: `) + [...doubts].join(' ')}
            </Text>
          )
        );
      })}
      {mayEdit && (
        <Button
          variant="subtle"
          size="compact-sm"
          mt={6}
          leftSection={<Plus size={14} />}
          onClick={() => setShown([...shown, nextIndex.current++])}
        >
          {t('Add a line', '行を追加')}
        </Button>
      )}
    </div>
  );
}
