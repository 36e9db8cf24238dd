import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Turns zod schemas into JSON Schema, and gathers those that have an `id` as named components. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  /** `io` is `input` for what a client sends, where a field with a default may be left out. */
  add(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
    // As a property, the schema itself becomes a reference if it has a name.
    const converted = z.toJSONSchema(z.object({ schema }), {
      io,
      override: ({ jsonSchema }) => loosen(jsonSchema, io),
    });
    const text = JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/');
    const { $defs, properties } = JSON.parse(text) as JsonSchema;
    Object.assign(this.schemas, $defs);
    return properties!.schema as JsonSchema;
  }
}

function loosen(schema: z.core.JSONSchema.BaseSchema, io: 'input' | 'output') {
  // A client that is generated today must accept the fields that are added tomorrow.
  if (io === 'output' && schema.additionalProperties === false) delete schema.additionalProperties;
  // Every integer has these bounds in zod, and they tell a reader nothing.
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  // A file is sent as it is. Some generators would take this for Base64 text.
  if (schema.contentEncoding === 'binary') delete schema.contentEncoding;
}
