import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { tell } from '../../parts/actions.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { Status } from '../../parts/status.tsx';
import { call, isRefusal } from '../../server/call.ts';
import { refresh, useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { titleOf, type DocumentType } from './document-type.ts';
import { asTyped, editsOf, focusNextDoubt, isEdited, type Reading } from './edits.ts';
import { readingLook, type Item } from './item.ts';
import { LinesEditor } from './lines-editor.tsx';
import type { Place } from './place.ts';
import { TypeChooser } from './type-chooser.tsx';
import { useUnsavedGuard } from './unsaved.ts';

interface Props {
  item: Item;
  reading: Reading;
  /** That the reading was made by. The tenant may have changed or deleted it since. */
  type: DocumentType | null;
  types: DocumentType[];
  onPoint: (place: Partial<Place>) => void;
  onConfirmed?: () => void;
}

export function FieldsEditor({ item, reading, type, types, onPoint, onConfirmed }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const mayEdit = useRole('reviewer');
  const sentences = useAnswer('GET /review-reasons', {}, { live: false }).data ?? {};
  const saving = useMutation({
    async mutationFn(body: { revision: number; confirm?: boolean; document_type?: string }) {
      await call('PATCH /items/:id/fields', { params: { id: item.id }, body });
      tell(body.confirm ? t('Confirmed.', '確定しました。') : t('Saved.', '保存しました。'));
      if (body.confirm) onConfirmed?.();
      await refresh();
    },
  });
  function save(confirm: boolean) {
    // Another type has been chosen, and the fields are still those of the old one.
    const retype = form.current!.querySelector<HTMLElement>('[data-discards]');
    if (retype) return retype.focus();
    const edits = editsOf(form.current!, reading);
    const changesSomething = isEdited(edits) || (confirm && !reading.confirmed);
    if (mayEdit && changesSomething && !saving.isPending) saving.mutate({ ...edits, confirm });
    else if (confirm && reading.confirmed) onConfirmed?.();
  }

  useHotkeys(
    [
      // A key that is held down must not confirm the following documents unseen.
      ['mod+Enter', (event) => !event.repeat && save(true)],
      ['mod+S', () => save(false)],
    ],
    [],
  );
  useUnsavedGuard(() => isEdited(editsOf(form.current!, reading)));
  const inQueue = onConfirmed !== undefined;
  useEffect(() => {
    // On a touch screen, a keyboard would spring up over the page.
    if (inQueue && matchMedia('(pointer: fine)').matches) focusNextDoubt(form.current!);
  }, [inQueue]);

  /** The sentences for one field, or with `line` for one cell. */
  const doubtsAbout = (field: string, line?: number) =>
    reading.review_reasons
      .filter(
        (reason) =>
          reason.line === line && (reason.field === field || (line !== undefined && !reason.field)),
      )
      .map(({ code }) => sentences[code] ?? code)
      .join(' ');
  const codes = [...new Set(reading.review_reasons.map(({ code }) => code))];

  return (
    <form ref={form} onSubmit={(event) => event.preventDefault()} onKeyDown={onEnter}>
      <Stack>
        <TypeChooser
          reading={reading}
          types={type && !types.some(({ name }) => name === type.name) ? [...types, type] : types}
          onChoose={(document_type) => saving.mutate({ revision: reading.revision, document_type })}
        />
        {codes.length > 0 && (
          <Alert role="note" color="yellow" icon={<TriangleAlert size={18} />} p="sm">
            {codes.map((code) => (
              <div key={code}>{sentences[code] ?? code}</div>
            ))}
          </Alert>
        )}
        <div className="fields" data-fields>
          {type?.fields.map((definition) => {
            const { name, kind } = definition;
            const field = reading.fields[name];
            const doubt = doubtsAbout(name);
            return (
              <TextInput
                key={name}
                label={titleOf(definition)}
                className={WIDE_KINDS.includes(kind) ? 'wide' : undefined}
                description={field?.corrected && t('Corrected by a person', '手入力で修正済み')}
                error={doubt}
                defaultValue={asTyped(field?.value)}
                readOnly={!mayEdit}
                autoComplete="off"
                data-name={name}
                data-doubt={doubt ? '' : undefined}
                onFocus={() => onPoint({ page: field?.page, box: field?.box })}
              />
            );
          })}
        </div>
        {type && type.columns.length > 0 && (
          <LinesEditor
            lines={reading.line_items}
            columns={type.columns}
            doubtsAbout={doubtsAbout}
            onPoint={onPoint}
          />
        )}
        <Stack gap="xs" className="save-bar">
          {saving.error && (
            <Failure error={withTitle(saving.error, type)}>
              {isRefusal(saving.error, 409) && (
                <Button variant="default" size="compact-sm" ml="sm" onClick={() => void refresh()}>
                  {t('Load again', '読み込み直す')}
                </Button>
              )}
            </Failure>
          )}
          <Group gap="xs">
            <Status look={readingLook(item, reading)} />
            <Text size="xs" c="dimmed" flex={1} truncate>
              {reading.revision > 1 && `${reading.revised_by} · ${formatTime(reading.revised_at)}`}
            </Text>
            {mayEdit && (
              <>
                <Button variant="default" onClick={() => save(false)} aria-keyshortcuts="Control+S">
                  {t('Save', '保存')}
                </Button>
                <Button
                  data-confirm
                  loading={saving.isPending}
                  onClick={() => save(true)}
                  aria-keyshortcuts="Control+Enter"
                >
                  {t('Confirm', '確定')}
                </Button>
              </>
            )}
          </Group>
        </Stack>
      </Stack>
    </form>
  );
}

const WIDE_KINDS = ['address', 'bank_account', 'tax_breakdown'];

/** The server names a value as the API does: `fields.total`, `line 0.amount`, `add_lines.0.amount`. */
function withTitle(error: Error, type: DocumentType | null) {
  const [prefix = '', line, name] =
    /^(?:fields|(line \d+|add_lines\.\d+))\.(\w+)/.exec(error.message) ?? [];
  const field = (line ? type?.columns : type?.fields)?.find((one) => one.name === name);
  if (!field) return error;
  const title = line
    ? t(`${titleOf(field)} in the lines`, `明細の${titleOf(field)}`)
    : titleOf(field);
  return new Error(title + error.message.slice(prefix.length));
}

function onEnter(event: KeyboardEvent<HTMLFormElement>) {
  // The Enter that ends a kana conversion is not ours. Safari marks it by its key code alone.
  const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
  const isPlainEnter = event.key === 'Enter' && !event.ctrlKey && !event.metaKey && !isComposing;
  if (isPlainEnter && event.repeat) return event.preventDefault();
  if (!isPlainEnter || !(event.target as Element).matches('input, select')) return;
  event.preventDefault();
  focusNextDoubt(event.currentTarget, event.target as Element);
}
