// The binary form of IPP messages (RFC 8010).

export const GROUP = { operation: 0x01, job: 0x02, end: 0x03, printer: 0x04 };

const TAG = {
  integer: 0x21,
  boolean: 0x22,
  enum: 0x23,
  range: 0x33,
  collection: 0x34,
  textWithLanguage: 0x35,
  nameWithLanguage: 0x36,
  endCollection: 0x37,
  text: 0x41,
  name: 0x42,
  keyword: 0x44,
  uri: 0x45,
  charset: 0x47,
  language: 0x48,
  mimeType: 0x49,
  memberName: 0x4a,
};

type StringType = 'text' | 'name' | 'keyword' | 'uri' | 'charset' | 'language' | 'mimeType';
export type Typed =
  | [StringType, ...string[]]
  | ['integer' | 'enum', ...number[]]
  | ['boolean', boolean]
  | ['collection', Attributes];
/** Attributes to send, in order. Those that are `undefined` are left out. */
export type Attributes = { [name: string]: Typed | undefined };

/** A value received. `null` is "no value", and a range gives both of its bounds. */
export type Value = string | number | boolean | null;
export type Received = Map<string, Value[]>;

export interface Message {
  /** The operation of a request, or the status of an answer. */
  code: number;
  groups: { tag: number; attributes: Received }[];
}

function field(tag: number, name: string, value: Buffer = Buffer.alloc(0)): Buffer {
  const bytes = Buffer.alloc(5 + name.length + value.length);
  bytes.writeUInt8(tag);
  bytes.writeUInt16BE(name.length, 1);
  bytes.write(name, 3, 'ascii');
  bytes.writeUInt16BE(value.length, 3 + name.length);
  value.copy(bytes, 5 + name.length);
  return bytes;
}

function encodeValue(value: string | number | boolean): Buffer {
  if (typeof value === 'string') return Buffer.from(value);
  if (typeof value === 'boolean') return Buffer.of(Number(value));
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

function encodeAttribute(name: string, typed: Typed): Buffer[] {
  if (typed[0] === 'collection') {
    const members = Object.entries(typed[1]).flatMap(([member, value]) =>
      value ? [field(TAG.memberName, '', Buffer.from(member)), ...encodeAttribute('', value)] : [],
    );
    return [field(TAG.collection, name), ...members, field(TAG.endCollection, '')];
  }
  const [type, ...values] = typed;
  return values.map((value, index) =>
    field(TAG[type], index === 0 ? name : '', encodeValue(value)),
  );
}

export function encodeMessage(code: number, groups: [tag: number, Attributes][]): Buffer {
  // Version 1.1 is the one that every printer takes. One request a connection needs no other id.
  const header = Buffer.of(1, 1, code >> 8, code & 0xff, 0, 0, 0, 1);
  const body = groups.flatMap(([tag, attributes]) => [
    Buffer.of(tag),
    ...Object.entries(attributes).flatMap(([name, typed]) =>
      typed ? encodeAttribute(name, typed) : [],
    ),
  ]);
  return Buffer.concat([header, ...body, Buffer.of(GROUP.end)]);
}

function decodeValue(tag: number, bytes: Buffer): Value[] {
  if (tag < 0x20) return [null];
  if (tag === TAG.integer || tag === TAG.enum) return [bytes.readInt32BE()];
  if (tag === TAG.boolean) return [bytes.readUInt8() === 1];
  if (tag === TAG.range) return [bytes.readInt32BE(), bytes.readInt32BE(4)];
  if (tag === TAG.collection || tag === TAG.endCollection) return [];
  if (tag === TAG.textWithLanguage || tag === TAG.nameWithLanguage) {
    return [bytes.subarray(4 + bytes.readUInt16BE()).toString()];
  }
  return [bytes.toString()];
}

/** Reads a message's attributes. A collection comes out flat: each member's name, then its value. */
export function decodeMessage(bytes: Buffer): Message {
  let offset = 0;
  const take = (length: number) => {
    if (offset + length > bytes.length) throw new Error('the answer is not a whole IPP message');
    return bytes.subarray(offset, (offset += length));
  };
  const takeCounted = () => take(take(2).readUInt16BE());

  const message: Message = { code: take(8).readUInt16BE(2), groups: [] };
  let values: Value[] = [];
  for (let tag = take(1).readUInt8(); tag !== GROUP.end; tag = take(1).readUInt8()) {
    if (tag < 0x10) {
      message.groups.push({ tag, attributes: new Map() });
      continue;
    }
    const name = takeCounted().toString();
    if (name) message.groups.at(-1)?.attributes.set(name, (values = []));
    values.push(...decodeValue(tag, takeCounted()));
  }
  return message;
}
