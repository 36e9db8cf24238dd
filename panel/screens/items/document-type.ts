import { language, t } from '../../language.ts';
import type { Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';

export type DocumentType = Answers['GET /document-types']['custom'][number];
export type FieldType = DocumentType['fields'][number];

const UNKNOWN_TYPE = t('Unknown type', '種類不明');

export const titleOf = ({ title }: Pick<FieldType, 'title'>) => title[language];

/** Built-in types first. Undefined until they have loaded. */
export function useDocumentTypes() {
  const { data } = useAnswer('GET /document-types', {}, { live: false });
  return data && [...data.built_in, ...data.custom];
}

export function typeChoices(types: DocumentType[] = []) {
  const known = types.map((type) => ({ value: type.name, label: titleOf(type) }));
  return [...known, { value: 'unknown', label: UNKNOWN_TYPE }];
}
