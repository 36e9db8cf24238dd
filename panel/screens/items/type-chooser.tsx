import { Button, Group, NativeSelect } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { t } from '../../language.ts';
import { useRole } from '../../shell/session.ts';
import { typeChoices, type DocumentType } from './document-type.ts';
import type { Reading } from './edits.ts';

interface Props {
  reading: Reading;
  types: DocumentType[];
  onChoose: (name: string) => void;
}

export function TypeChooser({ reading, types, onChoose }: Props) {
  const [chosen, setChosen] = useInputState(reading.document_type);
  return (
    <Group align="flex-end" gap="xs">
      <NativeSelect
        flex={1}
        label={t('Type', '書類の種類')}
        data={typeChoices(types)}
        value={chosen}
        onChange={setChosen}
        disabled={!useRole('reviewer')}
        data-doubt={reading.document_type === 'unknown' ? '' : undefined}
      />
      {chosen !== reading.document_type && (
        <Button data-doubt data-discards variant="light" onClick={() => onChoose(chosen)}>
          {t('Read again as this', 'この種類で読み直す')}
        </Button>
      )}
    </Group>
  );
}
