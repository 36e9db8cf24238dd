import { z } from 'zod';
import { Flag, line, Name, parseInput, requiredLine, says, tryParseInput } from '../input.ts';
import { invalid } from '../problem.ts';
import type { SentFile } from '../stored-files.ts';

export interface JobForm {
  files: SentFile[];
  fields: Record<string, string>;
}

export const Origin = z.enum(['manual', 'batch', 'auto']);

const Copies = z
  .string()
  .normalize('NFKC')
  .trim()
  .refine(
    (text) => /^0*([1-9]\d?|100)$/.test(text),
    says({ en: 'must be a whole number from 1 to 100', ja: '1〜100 の整数にしてください' }),
  )
  .max(20)
  .transform(Number);

/** The text fields of `POST /jobs`. */
export const JobFields = z.object({
  destination: Name,
  user: requiredLine(128).describe('Who asks for it'),
  origin: Origin.default('manual'),
  copies: Copies.default(1).meta({ type: 'integer', minimum: 1, maximum: 100 }),
  fax_to: z
    .string()
    .trim()
    .max(100)
    .default('')
    .describe('A number in Japan. For a fax, and only then.'),
  request_id: line(64).default('').describe('Sending it again returns the first job'),
  batch_id: line(64).default(''),
  label: line(120).default('').describe('Shown in lists and events'),
  allow_repeat: Flag.default(false).meta({
    type: 'boolean',
    description: 'Print it even if the same bytes went there within 5 minutes',
  }),
});

/** A name that no destination can have names none, which is a 404 and comes after the input. */
export const destinationOf = ({ fields }: JobForm) => tryParseInput(Name, fields.destination) ?? '';

/** The fields of `POST /jobs`. A bad one's name is the error's code, and an empty one is absent. */
export function readOrder(form: JobForm) {
  const field = <Schema extends z.ZodType>(name: string, schema: Schema) =>
    parseInput(schema, form.fields[name] || undefined, name, name);
  const { shape } = JobFields;
  return {
    userName: field('user', shape.user.prefault('')),
    origin: field('origin', shape.origin),
    copies: field('copies', shape.copies),
    requestId: field('request_id', shape.request_id),
    batchId: field('batch_id', shape.batch_id),
    label: field('label', shape.label),
    allowRepeat: field('allow_repeat', shape.allow_repeat),
    faxTo: field('fax_to', shape.fax_to),
    destination: destinationOf(form),
    file: fileOf(form),
  };
}

export type Order = ReturnType<typeof readOrder>;

function fileOf({ files: [file] }: JobForm) {
  if (file) return file;
  const sentence = { en: 'send the PDF in a part of this name', ja: 'PDF を入れてください' };
  throw invalid('file', sentence, 'pdf');
}
