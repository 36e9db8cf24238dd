import assert from 'node:assert/strict';
import { Ajv2020 } from 'ajv/dist/2020.js';

/** Closes every object, so that a field which the document leaves out is a failure. */
const closed = (_key, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;

/** Checks real traffic against an OpenAPI document, and keeps track of what it has not yet seen. */
export class Contract {
  #exact = new Ajv2020({ strict: false, validateFormats: false });
  /** For parameters, which travel as text. */
  #coercing = new Ajv2020({ strict: false, validateFormats: false, coerceTypes: true });

  constructor(document) {
    this.document = JSON.parse(JSON.stringify(document), closed);
    this.#exact.addSchema({ components: this.document.components }, 'api');
    this.#coercing.addSchema({ components: this.document.components }, 'api');
    this.operations = Object.entries(this.document.paths).flatMap(([path, methods]) => {
      const pattern = new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}$`);
      return Object.entries(methods).map(([method, rest]) => ({ method, pattern, ...rest }));
    });
    this.unseenSuccesses = new Set(
      this.operations.flatMap(({ operationId, responses }) =>
        Object.keys(responses).flatMap((status) =>
          status < 300 ? `${operationId} ${status}` : [],
        ),
      ),
    );
    this.unseenEvents = new Set(Object.keys(document.webhooks));
  }

  /** Takes the arguments and the result of test/support/http.js. */
  checkExchange(method, url, sent, { status, headers, body, bytes }) {
    const { pathname, searchParams } = new URL(url);
    const operation = this.operations.find(
      (one) => one.method === method.toLowerCase() && one.pattern.test(pathname),
    );
    assert(operation, `${method} ${pathname} is not in the document`);
    const name = `${operation.operationId} ${status}`;
    const { content } =
      operation.responses[status] ?? assert.fail(`${name} is not in the document`);
    if (content) {
      const type = headers.get('Content-Type').split(';')[0];
      assert(content[type], `${name} came as ${type}`);
      if (body) this.#validate(name, content[type].schema, body);
    } else assert.equal(bytes.length, 0);

    if (status >= 300) return;
    this.#checkRequest(operation, searchParams, sent);
    this.unseenSuccesses.delete(name);
  }

  checkEventBody(body) {
    const { requestBody } = this.document.webhooks[body.event].post;
    this.#validate(body.event, requestBody.content['application/json'].schema, body);
  }

  checkDelivery({ headers, body }) {
    this.checkEventBody(body);
    for (const { name } of this.document.webhooks[body.event].post.parameters) {
      assert(headers[name.toLowerCase()], `${body.event} came without ${name}`);
    }
    this.unseenEvents.delete(body.event);
  }

  /** What the server accepted, the document must allow. */
  #checkRequest({ operationId, parameters, requestBody }, query, { json, body: form } = {}) {
    for (const [name, text] of query) {
      const parameter = parameters.find((one) => one.in === 'query' && one.name === name);
      assert(parameter, `${operationId} has no parameter ${name}`);
      this.#validate(`${operationId} ${name}`, parameter.schema, text, this.#coercing);
    }
    if (json) this.#validate(operationId, requestBody.content['application/json'].schema, json);
    if (!form) return;
    const { schema } = requestBody.content['multipart/form-data'];
    const { file } = this.document.components.schemas[schema.$ref.split('/').at(-1)].properties;
    const fields = { ...Object.fromEntries(form), file: file.type === 'array' ? [''] : '' };
    this.#validate(operationId, schema, fields, this.#coercing);
  }

  #validate(name, schema, value, ajv = this.#exact) {
    const anchored = JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'));
    if (!ajv.validate(anchored, value)) assert.fail(`${name}: ${JSON.stringify(ajv.errors)}`);
  }
}
