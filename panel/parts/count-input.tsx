import { TextInput, type TextInputProps } from '@mantine/core';
import { t } from '../language.ts';

/** What was typed into a `CountInput`, as a number. */
export const asCount = (typed: string | number) =>
  Number(String(typed).normalize('NFKC').replaceAll(',', ''));

/** A whole number. Unlike a number input, it does not drop the full-width digits of an input method. */
export function CountInput(props: TextInputProps) {
  return (
    <TextInput
      required
      inputMode="numeric"
      pattern="\s*[0-9０-９][0-9０-９,，]*\s*"
      title={t('A whole number', '整数')}
      {...props}
    />
  );
}
