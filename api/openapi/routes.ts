// The OpenAPI document and its reference page. They hold nothing of a tenant's, and need no key.
import { readFile } from 'node:fs/promises';
import type { Router } from '@koa/router';
import { tenantOrigin } from '../../core/tenants/hosts.ts';
import type { State } from '../http/context.ts';
import { buildDocument } from './document.ts';

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Cloud Paper API</title>
  <link rel="icon" href="data:,">
  <script type="module" src="/api/v1/docs/viewer.js"></script>
  <rapi-doc
    spec-url="/api/v1/openapi.json" server-url="/" default-api-server="/"
    allow-server-selection="false" show-header="false" allow-spec-file-download="true"
    render-style="focused" sort-endpoints-by="none" default-schema-tab="schema"
    show-method-in-nav-bar="as-colored-text" schema-description-expanded="true"
    color-scheme="system" theme="#1c64b4"
  ></rapi-doc>
</html>`;

// Whatever a later version of the viewer wants, it can reach no other host.
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function addOpenApiRoutes(router: Router<State>) {
  let document: object | undefined;
  let viewer: Buffer | undefined;

  router.get('/api/v1/openapi.json', (ctx) => {
    const { hub, tenant } = ctx.state;
    document ??= buildDocument();
    ctx.body = { ...document, servers: [{ url: tenantOrigin(hub.settings, tenant.ref) }] };
  });

  router.get('/api/v1/docs', (ctx) => {
    ctx.set('Content-Security-Policy', CONTENT_POLICY);
    ctx.type = 'html';
    ctx.body = PAGE;
  });

  router.get('/api/v1/docs/viewer.js', async (ctx) => {
    viewer ??= await readFile(new URL(import.meta.resolve('rapidoc')));
    ctx.set('Cache-Control', 'public, max-age=3600');
    ctx.type = 'js';
    ctx.body = viewer;
  });
}
