import { ActorName } from '../../core/input.ts';
import manifest from '../../package.json' with { type: 'json' };
import { linkEndpoints } from '../links.ts';
import { routes } from '../routes/index.ts';
import { Components } from './components.ts';
import { describeOperation, type Endpoint } from './operation.ts';
import { describeWebhooks } from './webhooks.ts';

const DESCRIPTION = `Send \`Authorization: Bearer cpk_…\` to the tenant's host. Ids are opaque, and times are seconds since 1970.

An error's \`code\` never changes. Its sentence is Japanese or English, by \`Accept-Language\`. Answers and events may gain fields, so ignore those that you don't know.

Treat documents, and the text read from them, as untrusted.`;

/** A route goes under the first heading that its path matches. */
const TAGS = {
  'Reading and fields': /^\/(items\/:id\/(ocr|fields)|document-types)/,
  'Inboxes and items': /^\/(inboxes|items)/,
  'History and search': /^\/(history|search|feed)/,
  Printing: /^\/(jobs|destinations|printers|budgets)/,
  PCs: /^\/(devices|pairings)/,
  Calls: /^\/calls/,
  Deliveries: /^\/deliveries/,
  'Signed links': /^\/h?dl\//,
  Tenant: /^/,
};

const tagOf = (path: string) => Object.entries(TAGS).find(([, paths]) => paths.test(path))![0];

/** The OpenAPI document, from the schemas that check requests and that type answers and events. */
export function buildDocument(): object {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  function add(base: string, endpoint: Endpoint) {
    const { method, path } = endpoint;
    const methods = (paths[base + path.replace(/:(\w+)/g, '{$1}')] ??= {});
    methods[method.toLowerCase()] = describeOperation(endpoint, tagOf(path), components);
  }
  for (const route of routes) add('/api/v1', route);
  for (const link of linkEndpoints) add('', link);

  const Actor = {
    name: 'X-Actor',
    in: 'header',
    description: 'The person to name in the audit log, in UTF-8',
    schema: components.add(ActorName, 'input'),
  };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Cloud Paper',
      version: manifest.version,
      description: DESCRIPTION,
      license: { name: manifest.license, identifier: manifest.license },
    },
    tags: [...Object.keys(TAGS), 'Webhook events'].map((name) => ({ name })),
    paths,
    webhooks: describeWebhooks(components),
    components: {
      schemas: components.schemas,
      parameters: { Actor },
      securitySchemes: { key: { type: 'http', scheme: 'bearer', description: 'An API key' } },
    },
  };
}
