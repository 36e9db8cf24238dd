import { z } from 'zod';
import { findViolation, type Unit } from './input-bounds.ts';
import { invalid, type Sentence } from './problem.ts';

const LOCALES = { en: z.locales.en().localeError, ja: z.locales.ja().localeError };

/** For `.refine(check, says({en, ja}))`: the sentence that `parseInput` refuses with. */
export const says = (sentence: Sentence) => ({ params: { sentence }, error: sentence.en });

/** Up to `max` characters on one line, in NFC, since macOS sends が as two code points. */
export function line(max: number) {
  return z
    .string()
    .normalize('NFC')
    .refine(
      (text) => text.isWellFormed() && !/\p{Cc}/u.test(text),
      says({ en: 'must not hold control characters', ja: '制御文字は使えません' }),
    )
    .refine((text) => [...text].length <= max, says(describeLimit(max, 'characters')))
    .meta({ maxLength: max });
}

export function requiredLine(max: number) {
  return line(max).refine(
    (text) => text.trim() !== '',
    says({ en: 'must not be empty', ja: '空にはできません' }),
  );
}

/** What people call an inbox, a connection, a destination or a key. */
export const Name = requiredLine(64);

/** The person on whose behalf a program acts. */
export const ActorName = line(128);

/** A record with up to `maxKeys` keys. `parseInput` enforces the bound, since zod has none. */
export function createBoundedRecord<Value extends z.ZodType>(
  key: z.ZodString,
  value: Value,
  maxKeys: number,
) {
  return z.record(key, value).meta({ maxProperties: maxKeys });
}

/** A boolean in a query or a form: `1`, `true`, `off` and the like. */
export const Flag = z.string().max(10).pipe(z.stringbool());

/** Marks the issues whose schema gives no message of its own. */
const NO_MESSAGE = '\0';
const PARSE_OPTIONS = { abortEarly: true, reportInput: true, error: () => NO_MESSAGE };

/** Zod quotes unknown keys, which may be of any length. */
const MAX_MESSAGE_LENGTH = 500;

/** The parsed value, or undefined if it is invalid. */
export function tryParseInput<Schema extends z.ZodType>(schema: Schema, value: unknown) {
  return findViolation(schema, value) ? undefined : schema.safeParse(value).data;
}

/** The parsed value, or a 422 that names the first bad field in both languages. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name = 'input',
  code?: string,
): z.output<Schema> {
  const violation = findViolation(schema, value);
  if (violation) {
    throw invalid(
      violation.path.join('.') || name,
      describeLimit(violation.limit, violation.unit),
      code,
    );
  }
  const result = schema.safeParse(value, PARSE_OPTIONS);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  throw invalid(issue.path.join('.') || name, describeIssue(issue), code);
}

function describeLimit(limit: number, unit: Unit): Sentence {
  const ja = {
    characters: `${limit} 文字`,
    elements: `${limit} 件`,
    keys: `${limit} 項目`,
    'consecutive combining marks': `連続する結合文字は ${limit} 個`,
  }[unit];
  return {
    en: `must ${unit === 'characters' ? 'be' : 'have'} at most ${limit} ${unit}`,
    ja: `${ja}までにしてください`,
  };
}

function describeIssue(issue: z.core.$ZodIssue): Sentence {
  if (issue.code === 'custom' && issue.params?.sentence) return issue.params.sentence as Sentence;
  if (issue.message !== NO_MESSAGE) return { en: issue.message, ja: issue.message };
  const translate = (language: keyof Sentence) =>
    (LOCALES[language](issue as z.core.$ZodRawIssue) as string).slice(0, MAX_MESSAGE_LENGTH);
  return { en: translate('en'), ja: translate('ja') };
}
