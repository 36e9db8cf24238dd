// The built browser app, and the agent to download.
import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join, posix } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Problem } from '../../core/problem.ts';
import type { Builds } from '../builds.ts';
import type { Context } from '../http/context.ts';

/** Stands in the built page for the nonce of each answer. See panel/vite.config.ts. */
const NONCE_MARK = '__NONCE__';

const NOT_PAGES = /^\/(api|agent|panel|assets|dl|hdl)(\/|$)/;

// The nonce is for the style sheets that the components make at run time.
const contentPolicy = (nonce: string) =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** Answers what no route took, if it is one of the panel's files or a browser's call for a page. */
export function serveSite(builds: Builds) {
  const site = onFirstNeed(async () => readSite(await builds.panel()));
  const agent = onFirstNeed(builds.agent);

  return async (ctx: Context, next: () => Promise<void>) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') return next();
    if (ctx.path === '/cloudpaper-agent.mjs') {
      ctx.body = await agent();
      ctx.attachment('cloudpaper-agent.mjs');
    } else if (wantsPage(ctx)) {
      sendPage(ctx, (await site()).page);
    } else {
      const asset = ctx.path.startsWith('/assets/') && (await site()).assets.get(ctx.path);
      if (!asset) return next();
      sendAsset(ctx, asset);
    }
  };
}

function wantsPage(ctx: Context) {
  if (ctx.path === '/' || ctx.path === '/setup') return true;
  return !NOT_PAGES.test(ctx.path) && ctx.get('Accept').includes('text/html');
}

function sendPage(ctx: Context, page: string) {
  const nonce = randomBytes(16).toString('base64url');
  ctx.set({
    'Content-Security-Policy': contentPolicy(nonce),
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
  });
  ctx.type = 'html';
  ctx.body = page.replaceAll(NONCE_MARK, nonce);
}

function sendAsset(ctx: Context, asset: { plain: Buffer; gzipped: Buffer }) {
  // An asset's name holds the hash of its content.
  ctx.set({ 'Cache-Control': 'public, max-age=31536000, immutable', Vary: 'Accept-Encoding' });
  const compressed = ctx.acceptsEncodings('gzip') === 'gzip';
  if (compressed) ctx.set('Content-Encoding', 'gzip');
  ctx.type = extname(ctx.path);
  ctx.body = compressed ? asset.gzipped : asset.plain;
}

/** All of it is kept in memory, so no path from a request ever reaches the disk. */
async function readSite(folder: string) {
  const assets = (await readdir(join(folder, 'assets'))).map(async (name) => {
    const plain = await readFile(join(folder, 'assets', name));
    return [posix.join('/assets', name), { plain, gzipped: await promisify(gzip)(plain) }] as const;
  });
  return {
    assets: new Map(await Promise.all(assets)),
    page: await readFile(join(folder, 'index.html'), 'utf8'),
  };
}

/** Keeps the result, but not a failure: the next request tries again. */
function onFirstNeed<T>(build: () => Promise<T>) {
  let built: Promise<T> | undefined;
  return () =>
    (built ??= build().catch((cause: unknown) => {
      built = undefined;
      const sentence = {
        en: "This could not be built; the server's log says why. The API is not affected.",
        ja: 'ビルドできませんでした。理由はサーバーのログにあります。API には影響しません。',
      };
      throw new Problem(500, sentence, { cause });
    }));
}
