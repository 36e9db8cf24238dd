import { globSync, readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import test from 'ava';
import { z } from 'zod';
import { panelRoutes } from '../../api/panel/index.ts';
import { routes } from '../../api/routes/index.ts';
import { getInnerSchemas, getLimit } from '../../core/input-bounds.ts';

const ROOT = new URL('../../', import.meta.url);
const FIXED_SIZE_TYPES = [
  'number',
  'boolean',
  'enum',
  'literal',
  'null',
  'undefined',
  'never',
  'file',
];

/** The paths in `schema` that have no bound. A type that this function does not know is one too. */
function findUnbounded(schema, path) {
  const { type, element, keyType, valueType, shape, catchall, items, rest } = schema.def;
  const own = getLimit(schema) === undefined ? [`${path} (${type})`] : [];
  if (FIXED_SIZE_TYPES.includes(type)) return [];
  if (schema instanceof z.ZodString) return own;
  if (type === 'array') return [...own, ...findUnbounded(element, `${path}[]`)];
  if (type === 'tuple' && !rest) return items.flatMap((item) => findUnbounded(item, `${path}[]`));
  if (type === 'record') {
    return [...own, ...[keyType, valueType].flatMap((part) => findUnbounded(part, `${path}{}`))];
  }
  if (type === 'object') {
    const parts = Object.entries(shape).flatMap(([key, part]) =>
      findUnbounded(part, `${path}.${key}`),
    );
    return catchall && catchall.def.type !== 'never' ? [`${path}.*`, ...parts] : parts;
  }
  const inner = getInnerSchemas(schema);
  return inner.length > 0
    ? inner.flatMap((part) => findUnbounded(part, path))
    : [`${path} (${type})`];
}

test('the walk finds each kind of unbounded schema', (t) => {
  const bounded = z.string().max(1);
  const schema = z.object({
    bounded: z.array(bounded).max(1).optional(),
    string: z.union([z.null(), z.string().transform(Number)]),
    array: z.array(bounded).default([]),
    record: z.record(bounded, bounded),
    loose: z.looseObject({}),
    unknown: z.unknown(),
  });
  t.is(findUnbounded(schema, '').length, 5);
});

test('every schema of every route is bounded', (t) => {
  const unbounded = [...routes, ...panelRoutes].flatMap((route) =>
    ['query', 'body', 'headers', 'form']
      .filter((part) => route[part])
      .flatMap((part) => findUnbounded(route[part], `${route.method} ${route.path} ${part}`)),
  );
  t.deepEqual(unbounded, []);
});

/** A schema that is passed by name to a function that parses input. */
const PARSED_SCHEMA =
  /(?:[pP]arseInput|\bread|readMessage|readLink)\(\s*(?:ctx, (?:'\w+', )?)?([A-Z]\w+)|(?<![\w.])([A-Z]\w+)\.safeParse\((?!Object)/g;

test('every schema that the agent routes and core parse themselves is bounded', async (t) => {
  const checked = [];
  const unbounded = [];
  for (const file of globSync('{api,core}/**/*.ts', { cwd: ROOT })) {
    const source = readFileSync(new URL(file, ROOT), 'utf8');
    const names = new Set([...source.matchAll(PARSED_SCHEMA)].map((match) => match[1] ?? match[2]));
    if (names.size === 0) continue;
    for (const [name, schema] of Object.entries(await importBindings(file, source, [...names]))) {
      checked.push(name);
      unbounded.push(...findUnbounded(schema, `${file} ${name}`));
    }
  }
  t.deepEqual(unbounded, []);
  for (const name of [
    'Poll',
    'PrinterList',
    'Credentials',
    'InboxChanges',
    'PathParam',
    'AckLink',
  ]) {
    t.true(checked.includes(name), name);
  }
});

/** Imports a copy of the module that also exports its private bindings `names`. */
async function importBindings(file, source, names) {
  const url = `${new URL(file, ROOT)}?bindings`;
  const hooks = registerHooks({
    load: (requested, context, loadNext) =>
      requested === url
        ? {
            format: 'module-typescript',
            source: `${source}\nexport const bindings = { ${names.join(', ')} };`,
            shortCircuit: true,
          }
        : loadNext(requested, context),
  });
  try {
    return (await import(url)).bindings;
  } finally {
    hooks.deregister();
  }
}
