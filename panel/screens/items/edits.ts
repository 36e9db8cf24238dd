// The editor's inputs are left to the browser, so that a thousand lines cost nothing to type in.
// What was changed is read from them when the form is sent.
import { formatNumber } from '../../format.ts';
import type { Answers } from '../../server/call.ts';

export type Reading = Answers['GET /items/:id/fields'];
type Value = Reading['fields'][string]['value'];

/** As the server takes it back. */
export function asTyped(value?: Value): string {
  if (typeof value === 'number') return formatNumber(value);
  if (!Array.isArray(value)) return value ?? '';
  return value
    .map(({ rate, taxable, tax }) =>
      [`${rate}%`, asTyped(taxable), asTyped(tax)].filter(Boolean).join(' '),
    )
    .join('; ');
}

function changedIn(scope: Element | null) {
  const inputs = [...(scope?.querySelectorAll<HTMLInputElement>('input[data-name]') ?? [])];
  const changed = inputs.filter((input) => input.value !== input.defaultValue);
  return Object.fromEntries(changed.map((input) => [input.dataset.name!, input.value]));
}

/** The body of `PATCH /items/:id/fields` for what the form holds now. */
export function editsOf(form: HTMLFormElement, { revision, line_items }: Reading) {
  const rows = [...form.querySelectorAll<HTMLElement>('[data-line]')].map((row) => {
    return { line: Number(row.dataset.line), values: changedIn(row) };
  });
  const kept = new Set(rows.map(({ line }) => line));
  const edited = rows.filter(({ values }) => Object.keys(values).length > 0);
  return {
    revision,
    fields: changedIn(form.querySelector('[data-fields]')),
    change_lines: edited.filter(({ line }) => line < line_items.length),
    add_lines: edited.filter(({ line }) => line >= line_items.length).map(({ values }) => values),
    delete_lines: [...line_items.keys()].filter((line) => !kept.has(line)),
  };
}

export function isEdited({
  fields,
  change_lines,
  add_lines,
  delete_lines,
}: ReturnType<typeof editsOf>) {
  return [Object.keys(fields), change_lines, add_lines, delete_lines].some(
    ({ length }) => length > 0,
  );
}

/** Focuses the next doubtful value after `from`, or with none left the button that confirms. */
export function focusNextDoubt(form: HTMLFormElement, from?: Element) {
  const stops = [...form.querySelectorAll<HTMLElement>('[data-doubt], [data-confirm]')];
  const next = stops.find(
    (stop) => !from || from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}
