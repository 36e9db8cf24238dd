import { TextInput, type TextInputProps } from '@mantine/core';
import { t } from '../language.ts';

/** The name of a new thing. Saving under one that is `taken` would replace that thing, so it is refused. */
export function NameInput({ taken, ...props }: TextInputProps & { taken: { name: string }[] }) {
  const isTaken = taken.some(({ name }) => name === String(props.value).normalize());
  const fault = isTaken ? t('That name is in use.', 'その名前はすでに使われています。') : '';
  return (
    <TextInput
      required
      data-autofocus
      label={t('Name', '名前')}
      {...props}
      error={fault}
      ref={(input) => input?.setCustomValidity(fault)}
    />
  );
}
