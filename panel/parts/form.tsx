import { Button, Group, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../language.ts';
import { refresh } from '../server/queries.ts';
import { Failure } from './loaded.tsx';

interface Props<Result> {
  /** Of the button. */
  label: string;
  submit: () => Promise<Result>;
  onDone?: (result: Result) => void;
  danger?: boolean;
  /** The whole of a dialog, which closes when the form is done or cancelled. */
  inDialog?: boolean;
  children?: ReactNode;
}

/** The server judges the input. Its refusal shows above the button, and what was typed stays. */
export function Form<Result>({ label, submit, onDone, danger, inDialog, children }: Props<Result>) {
  const sending = useMutation({
    mutationFn: submit,
    onSuccess(result) {
      if (inDialog) modals.closeAll();
      onDone?.(result);
      void refresh();
    },
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.isPending) sending.mutate();
      }}
    >
      <Stack>
        {children}
        {sending.error && <Failure error={sending.error} />}
        <Group justify="flex-end" gap="xs">
          {inDialog && (
            <Button variant="default" onClick={() => modals.closeAll()}>
              {t('Cancel', 'キャンセル')}
            </Button>
          )}
          <Button type="submit" color={danger ? 'red' : undefined} loading={sending.isPending}>
            {label}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
