import { koaBody } from 'koa-body';
import { Problem } from '../../core/problem.ts';
import type { Context } from './context.ts';
import { decodeUtf8 } from './utf8.ts';

// As bytes, since its own JSON parser turns Shift_JIS into replacement characters without a word.
const read = koaBody({ textLimit: 1024 * 1024, encoding: 'latin1' });

/** The request's JSON, whatever its Content-Type says (`curl -d` says form). No body is `{}`. */
export async function readJson(ctx: Context): Promise<unknown> {
  ctx.req.headers['content-type'] = 'text/plain';
  try {
    await read(ctx, async () => {});
    const bytes = (ctx.request.body ?? '') as string;
    return JSON.parse(decodeUtf8(bytes) || '{}');
  } catch (error) {
    ctx.req.resume();
    if ((error as { status?: number }).status === 413) {
      throw new Problem(413, {
        en: 'The body is over 1 MiB.',
        ja: '本文が 1 MiB を超えています。',
      });
    }
    throw new Problem(400, {
      en: 'The body is not valid JSON in UTF-8.',
      ja: '本文を UTF-8 の JSON として読めません。',
    });
  }
}
