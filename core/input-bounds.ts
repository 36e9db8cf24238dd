// Zod validates every element of an array, and normalizes a whole string, before it checks `.max`.
// This module compares an input with its schema's bounds first, without parsing it.
import { z } from 'zod';

export type Unit = 'characters' | 'elements' | 'keys' | 'consecutive combining marks';

export interface Violation {
  path: string[];
  limit: number;
  unit: Unit;
}

/** Trimming, NFC and surrogate pairs make a valid string longer than its limit before parsing. */
const RAW_LENGTH_FACTOR = 4;

/** Unicode normalization takes quadratic time in the length of a run of combining marks. */
const MAX_COMBINING_MARKS = 255;
const LONG_MARK_RUN = new RegExp(`(?<!\\p{M})\\p{M}{${MAX_COMBINING_MARKS + 1}}`, 'u');

/** With fewer unknown keys than this, zod's message that names them is the more useful one. */
const MAX_UNKNOWN_KEYS = 20;

/** The bound that `.max`, or `maxLength` or `maxProperties` in `.meta`, puts on a schema. */
export function getLimit(schema: z.ZodType): number | undefined {
  const check = schema.def.checks?.find((each) => each instanceof z.core.$ZodCheckMaxLength);
  const { maxLength, maxProperties } = schema.meta() ?? {};
  return check?._zod.def.maximum ?? ((maxLength ?? maxProperties) as number | undefined);
}

/** The schemas that receive the same value as `schema`, for a wrapper, a pipe or a union. */
export function getInnerSchemas(schema: z.ZodType) {
  if (schema instanceof z.ZodUnion) return schema.options as z.ZodType[];
  if (schema instanceof z.ZodPipe) return [schema.in as z.ZodType];
  return 'innerType' in schema.def ? [schema.def.innerType as z.ZodType] : [];
}

type Checker = (value: unknown) => Violation | undefined;

const checkers = new WeakMap<z.ZodType, Checker>();

/** The first string, array or record in `value` that is too large to be given to `schema`. */
export function findViolation(schema: z.ZodType, value: unknown) {
  let checker = checkers.get(schema);
  if (!checker) checkers.set(schema, (checker = createChecker(schema)));
  return checker(value);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function createChecker(schema: z.ZodType): Checker {
  const limit = getLimit(schema) ?? Infinity;
  if (schema instanceof z.ZodString) {
    return (value) => {
      if (typeof value !== 'string') return undefined;
      if (value.length > limit * RAW_LENGTH_FACTOR) return { path: [], limit, unit: 'characters' };
      if (!LONG_MARK_RUN.test(value)) return undefined;
      return { path: [], limit: MAX_COMBINING_MARKS, unit: 'consecutive combining marks' };
    };
  }
  if (schema instanceof z.ZodArray) {
    return (value) => {
      if (!Array.isArray(value)) return undefined;
      if (value.length > limit) return { path: [], limit, unit: 'elements' };
      return findInEntries(value.entries(), () => schema.element);
    };
  }
  if (schema instanceof z.ZodRecord) {
    return (value) => {
      if (!isRecord(value)) return undefined;
      const keys = Object.keys(value);
      if (keys.length > limit) return { path: [], limit, unit: 'keys' };
      return (
        findFirst(keys, (key) => findViolation(schema.keyType as z.ZodType, key)) ??
        findInEntries(Object.entries(value), () => schema.valueType)
      );
    };
  }
  if (schema instanceof z.ZodObject) {
    const shape = schema.shape as z.core.$ZodShape;
    const names = Object.keys(shape);
    return (value) => {
      if (!isRecord(value)) return undefined;
      if (schema.def.catchall && Object.keys(value).length > names.length + MAX_UNKNOWN_KEYS) {
        return { path: [], limit: names.length, unit: 'keys' };
      }
      return findInEntries(
        names.map((name) => [name, value[name]]),
        (name) => shape[name]!,
      );
    };
  }
  const innerSchemas = getInnerSchemas(schema);
  return (value) => findFirst(innerSchemas, (inner) => findViolation(inner, value));
}

function findInEntries<Key extends string | number>(
  entries: Iterable<[Key, unknown]>,
  getSchema: (key: Key) => z.core.SomeType,
) {
  return findFirst(entries, ([key, value]) => {
    const violation = findViolation(getSchema(key) as z.ZodType, value);
    return violation && { ...violation, path: [String(key), ...violation.path] };
  });
}

function findFirst<Element>(
  elements: Iterable<Element>,
  check: (element: Element) => Violation | undefined,
): Violation | undefined {
  for (const element of elements) {
    const violation = check(element);
    if (violation) return violation;
  }
  return undefined;
}
