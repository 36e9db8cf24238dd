export interface OutputOptions {
  json?: boolean;
}

type Fields = Record<string, unknown>;

/** Prints one result: a JSON line, or a `name  value` line for each field. */
export function print({ json }: OutputOptions, fields: Fields) {
  if (json) return console.log(JSON.stringify(fields));
  const shown = Object.entries(fields).filter(([, value]) => value !== undefined);
  const width = Math.max(...shown.map(([name]) => name.length));
  for (const [name, value] of shown) console.log(`${name.padEnd(width)}  ${asText(value)}`);
}

export function printAll(options: OutputOptions, results: Fields[]) {
  if (results.length === 0 && !options.json) console.log('None.');
  for (const [index, fields] of results.entries()) {
    if (index > 0 && !options.json) console.log();
    print(options, fields);
  }
}

const MAX_LISTED_IDS = 20;

export function formatIds(ids: string[]) {
  const omittedCount = ids.length - MAX_LISTED_IDS;
  return (
    ids.slice(0, MAX_LISTED_IDS).join(' ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '')
  );
}

function asText(value: unknown): string {
  if (value === null) return '-';
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map(asText).join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}
