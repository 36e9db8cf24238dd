import { SESSION_SECONDS } from '../../core/users/sessions.ts';
import type { Context } from '../http/context.ts';

const isSecure = (ctx: Context) => ctx.state.hub.settings.publicUrl.protocol === 'https:';

/**
 * The `__Host-` prefix keeps another tenant's host from setting the cookie. It needs https.
 * Cookies ignore ports, so the port is in the name: two instances may share a host.
 */
function cookieName(ctx: Context) {
  const { port } = ctx.state.hub.settings.publicUrl;
  return `${isSecure(ctx) ? '__Host-' : ''}cloudpaper${port}`;
}

export const sessionToken = (ctx: Context) => ctx.cookies.get(cookieName(ctx)) ?? '';

/** Null removes the cookie. */
export function setSessionToken(ctx: Context, token: string | null) {
  // TLS ends at the proxy, so the public URL decides and not this connection.
  ctx.cookies.secure = isSecure(ctx);
  ctx.cookies.set(cookieName(ctx), token, {
    httpOnly: true,
    sameSite: 'strict',
    secure: isSecure(ctx),
    maxAge: SESSION_SECONDS * 1000,
  });
}
