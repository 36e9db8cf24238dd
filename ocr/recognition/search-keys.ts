import type { DocumentType, FieldType, Kind } from './document-type.ts';
import type { Values } from './recognition.ts';

export interface SearchKeys {
  counterparties: string[];
  date?: string;
  amount?: number;
}

/** What a document is looked up by: the names on it, its own date and its total. */
export function searchKeys({ fields }: Values, type: DocumentType | undefined): SearchKeys {
  const ofKind = (...kinds: Kind[]) =>
    type?.fields.filter(({ kind }) => kinds.includes(kind)) ?? [];
  const valueOf = (field?: FieldType) => field && fields[field.name]?.value;
  const main = (choices: FieldType[], usualName: string) =>
    choices.find(({ name }) => name === usualName) ?? choices.find(({ key }) => key) ?? choices[0];

  const names = ofKind('organization', 'person').map(valueOf);
  const date = valueOf(main(ofKind('date'), 'issue_date'));
  const amount = valueOf(main(ofKind('amount'), 'total'));
  return {
    counterparties: [...new Set(names.filter((name) => typeof name === 'string'))],
    ...(typeof date === 'string' && { date }),
    ...(typeof amount === 'number' && { amount }),
  };
}
