/** A PDF value in qpdf's JSON: "/Name", "u:text", "b:hex" and "12 0 R" are all strings. */
export type Value = null | boolean | number | string | Value[] | Dictionary;

export interface Dictionary {
  [key: string]: Value | undefined;
}

export interface QpdfJson {
  qpdf: [
    header: unknown,
    Record<string, { value?: Value; stream?: { dict: Dictionary; data?: string } }>,
  ];
}

export function isReference(value: unknown): value is string {
  return typeof value === 'string' && /^\d+ \d+ R$/.test(value);
}

function isDictionary(value: Value | undefined): value is Dictionary {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A PDF's objects. Any value may be a reference, so every accessor follows one. */
export class PdfObjects {
  /** Every dictionary in the file, however deeply nested and whether or not anything uses it. */
  readonly dictionaries: Dictionary[] = [];
  /** The dictionary of each stream, and the stream's reference. */
  readonly streams = new Map<Dictionary, string>();
  /** Each stream as it is stored, in base64 and by its reference, if the dump has them. */
  readonly storedData = new Map<string, string>();
  readonly trailer: Dictionary;
  readonly catalog: Dictionary;
  readonly #values = new Map<string, Value | undefined>();

  constructor({ qpdf: [, objects] }: QpdfJson) {
    for (const [key, { value, stream }] of Object.entries(objects)) {
      const reference = key.replace('obj:', '');
      this.#values.set(reference, stream?.dict ?? value);
      this.#collect(stream?.dict ?? value);
      if (stream) this.streams.set(stream.dict, reference);
      if (stream?.data !== undefined) this.storedData.set(reference, stream.data);
    }
    this.trailer = this.dictionary(this.#values.get('trailer'));
    this.catalog = this.dictionary(this.trailer['/Root']);
  }

  /** Null and a missing object both mean absent. */
  resolve(value: Value | undefined): NonNullable<Value> | undefined {
    return (isReference(value) ? this.#values.get(value) : value) ?? undefined;
  }

  /** The name or string, or '' for anything else. */
  name(value: Value | undefined): string {
    const resolved = this.resolve(value);
    return typeof resolved === 'string' ? resolved : '';
  }

  /** The dictionary, or an empty one for anything else. */
  dictionary(value: Value | undefined): Dictionary {
    const resolved = this.resolve(value);
    return isDictionary(resolved) ? resolved : {};
  }

  /** The items that are present. A lone value counts as a list of one, as it often does in PDF. */
  list(value: Value | undefined): NonNullable<Value>[] {
    const resolved = this.resolve(value);
    const items = Array.isArray(resolved) ? resolved : [resolved];
    return items.map((item) => this.resolve(item)).filter((item) => item !== undefined);
  }

  /** The dictionaries among the items. */
  dictionariesIn(value: Value | undefined): Dictionary[] {
    return this.list(value).filter(isDictionary);
  }

  /** The dictionaries in `starts` and all that they lead to through `keys`, each once. */
  follow(starts: (Value | undefined)[], keys: string[]): Dictionary[] {
    const found = new Set(this.dictionariesInAll(starts));
    const seen = new Set<unknown>();
    for (const dictionary of found) {
      for (const key of keys) {
        const target = this.resolve(dictionary[key]);
        if (seen.has(target)) continue;
        seen.add(target);
        for (const next of this.dictionariesIn(target)) found.add(next);
      }
    }
    return [...found];
  }

  /** The dictionaries in many lists. A list that is shared is read once. */
  dictionariesInAll(values: (Value | undefined)[]): Dictionary[] {
    const lists = new Set(values.map((value) => this.resolve(value)));
    return [...lists].flatMap((list) => this.dictionariesIn(list));
  }

  /** The dictionaries that stand under `key` anywhere in the file. */
  under(key: string): Dictionary[] {
    const owners = this.dictionaries.filter((dictionary) => key in dictionary);
    return this.dictionariesInAll(owners.map((owner) => owner[key]));
  }

  #collect(value: Value | undefined): void {
    if (typeof value !== 'object' || value === null) return;
    if (isDictionary(value)) this.dictionaries.push(value);
    for (const item of Object.values(value)) this.#collect(item);
  }
}
