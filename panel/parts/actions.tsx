// What a button can set off: an action at once, a dialog, or a question first.
import { Button, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { t } from '../language.ts';
import { refresh } from '../server/queries.ts';
import { Copyable } from './copyable.tsx';
import { Form } from './form.tsx';

export function tell(message: string) {
  notifications.show({ message, color: 'green' });
}

/** Runs an action that needs no form, and says so if it fails. */
export function act(action: () => Promise<unknown>, success?: string) {
  void action()
    .then(
      () => success && tell(success),
      ({ message }: Error) => notifications.show({ message, color: 'red', autoClose: 10_000 }),
    )
    .finally(() => void refresh());
}

export function openDialog(title: string, children: ReactNode, size = 'md') {
  modals.open({ title, children, size, closeOnClickOutside: false });
}

interface Question<Result> {
  title: string;
  /** What will follow. */
  text: string;
  label: string;
  action: () => Promise<Result>;
  onDone?: (result: Result) => void;
}

export function askFirst<Result>({ title, text, label, action, onDone }: Question<Result>) {
  openDialog(
    title,
    <Form inDialog danger label={label} submit={action} onDone={onDone}>
      <Text size="sm">{text}</Text>
    </Form>,
  );
}

/** For a key, a secret or a link that the server cannot show again. */
export function showOnce(title: string, secret: string, advice: string) {
  openDialog(
    title,
    <Stack>
      <Text size="sm">
        {advice} <b>{t('It is shown only this once.', '表示されるのは今回だけです。')}</b>
      </Text>
      <Copyable text={secret} />
      <Button ml="auto" onClick={() => modals.closeAll()}>
        {t('I have copied it', '控えました')}
      </Button>
    </Stack>,
    'lg',
  );
}
