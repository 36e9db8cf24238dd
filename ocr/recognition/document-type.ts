import { z } from 'zod';

/** How a value is found on the page, and how it is written in the result. */
export const KINDS = [
  'text',
  'code',
  'date',
  'amount',
  'number',
  'percent',
  'unit',
  'jan',
  'organization',
  'registration_number',
  'address',
  'postal_code',
  'phone',
  'email',
  'url',
  'currency',
  'tax_breakdown',
  'bank_account',
  'person',
  'name_reading',
  'department',
  'job_title',
] as const;

export type Kind = (typeof KINDS)[number];

export const MAX_FIELDS = 50;
export const MAX_COLUMNS = 20;

/** Keys that a line item has besides its columns. */
const LINE_KEYS = ['page', 'box', 'confidence', 'cells'];

const Name = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, 'Use up to 40 of a-z, 0-9 and _, starting with a letter.')
  .max(40)
  .refine((name) => !(name in Object.prototype), 'This name is reserved.');

const Word = z
  .string()
  .trim()
  .max(60)
  .regex(/[\p{L}\p{N}#〒@%]/u, 'Include a letter or a digit.')
  .regex(/^\P{Cc}*$/u, 'Leave out control characters.');

const words = (most: number) => z.array(Word).max(most).default([]);

const Title = z.strictObject({ ja: Word, en: Word });

const Column = z.strictObject({
  name: Name,
  title: Title,
  kind: z.enum(KINDS),
  /** What the page calls it, the surest first. Width, case and spacing don't matter. */
  labels: words(120),
  /** A document, or a line, without it waits for review. */
  key: z.boolean().default(false),
});

const Field = Column.extend({
  /** Whose name, address or number it is. With this it is found without a label too. */
  party: z.enum(['issuer', 'recipient']).optional(),
});

const hasUniqueNames = (list: { name: string }[]) =>
  new Set(list.map(({ name }) => name)).size === list.length;

/** A kind of document, as data. Built-in types and a tenant's own are written alike. */
export const DocumentType = z
  .strictObject({
    name: Name.refine((name) => name !== 'unknown', 'This name is reserved.'),
    title: Title,
    /** The headings that such a document has. */
    headings: words(40),
    /** Words that speak for the type when there is no heading. */
    cues: words(60),
    /** Words that must all be on the first page, such as one customer's name. */
    required_cues: words(10),
    fields: z
      .array(Field)
      .max(MAX_FIELDS)
      .refine(hasUniqueNames, 'Two fields have one name.')
      .default([]),
    columns: z
      .array(Column)
      .max(MAX_COLUMNS)
      .refine(hasUniqueNames, 'Two columns have one name.')
      .refine(
        (columns) => columns.every(({ name }) => !LINE_KEYS.includes(name)),
        `A column cannot be named ${LINE_KEYS.join(', ')}.`,
      )
      .default([]),
  })
  .refine((type) => type.headings.length + type.cues.length + type.required_cues.length > 0, {
    path: ['headings'],
    message: 'Give headings, cues or required_cues, or no document can have this type.',
  });

export type DocumentType = z.output<typeof DocumentType>;
export type FieldType = DocumentType['fields'][number];
export type ColumnType = DocumentType['columns'][number];
