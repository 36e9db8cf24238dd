// One-time links: the owner's, an invitation and a reset. Each ends in a new password.
import type { Db } from '../../db/connect.ts';
import { deleteSessionsOf } from '../../db/sessions.ts';
import * as db from '../../db/setup-links.ts';
import { insertUser, selectUser, selectUserByEmail, updateUser } from '../../db/users.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { notFound, Problem } from '../problem.ts';
import { hashToken, newToken } from '../secrets.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { tenantOrigin } from '../tenants/hosts.ts';
import { DAY } from '../time.ts';
import { hashPassword } from './passwords.ts';
import { asMember, type User } from './roles.ts';
import { openSession } from './sessions.ts';

export const FIRST_LINK_SECONDS = 7 * DAY;
const RESET_LINK_SECONDS = DAY;

/**
 * Replaces the user's link, or with no user the owner link. The token is in the fragment, which
 * browsers send to no server and so to no log.
 */
export async function issueLink(hub: Hub, tx: Db, by: Caller & { user?: User }, user?: User) {
  const { tenant } = by;
  const token = newToken('lnk');
  const link = {
    hash: hashToken(token),
    tenantId: tenant.id,
    userId: user?.id ?? null,
    issuedBy: by.user?.id ?? null,
  };
  await db.deleteLinksFor(tx, tenant.id, link.userId);
  await db.insertSetupLink(tx, link, user?.passwordHash ? RESET_LINK_SECONDS : FIRST_LINK_SECONDS);
  return `${tenantOrigin(hub.settings, tenant.ref)}/setup#${token}`;
}

/** For an office that is locked out: a reset link for `email`, or else a link for a new owner. */
export function issueOperatorLink(hub: Hub, operator: Caller, email?: string) {
  return inTenant(hub, operator.tenant.id, async (tx, { id }) => {
    const user = email === undefined ? undefined : await selectUserByEmail(tx, id, email);
    if (email !== undefined && !user) throw notFound('user');
    await audit(tx, operator, 'user.link_issued', { email });
    return issueLink(hub, tx, operator, user);
  });
}

/** The user whom a link is for. The owner link has none yet. */
export async function userOfLink(sql: Db, tenant: Tenant, token: string) {
  const link = await db.selectSetupLink(sql, tenant.id, hashToken(token));
  if (!link) {
    throw new Problem(404, {
      en: 'This link has been used or has expired. Ask an administrator for a new one.',
      ja: 'このリンクは使用済みか、期限が切れています。管理者に再発行を依頼してください。',
    });
  }
  return link.userId === null ? undefined : selectUser(sql, tenant.id, link.userId);
}

export async function addUser(
  tx: Db,
  tenant: Tenant,
  fields: Pick<User, 'email' | 'name' | 'role' | 'language'>,
) {
  const user = await insertUser(tx, { ...fields, id: newId('usr'), tenantId: tenant.id });
  if (user) return user;
  throw new Problem(409, {
    en: 'A user already has that email address.',
    ja: 'そのメールアドレスの利用者はすでにいます。',
  });
}

interface Setup extends Pick<User, 'name' | 'language'> {
  token: string;
  password: string;
  /** Counts only for the owner link. */
  email: string;
}

/** Uses a link up, and returns the token of a new session. */
export async function redeemLink(hub: Hub, tenant: Tenant, address: string, setup: Setup) {
  const { token, email, name, language } = setup;
  // Checked first too, so that only the holder of a link can make us hash.
  await userOfLink(hub.sql, tenant, token);
  const passwordHash = await hashPassword(setup.password);
  return inTenant(hub, tenant.id, async (tx) => {
    const known = await userOfLink(tx, tenant, token);
    const user = known ?? (await addUser(tx, tenant, { email, name, language, role: 'owner' }));
    await db.deleteLinksFor(tx, tenant.id, known?.id ?? null);
    // A reset is also the way back in after losing the authenticator.
    await updateUser(tx, user, { name, language, passwordHash, sealedTotp: null });
    await deleteSessionsOf(tx, user.id);
    const kind = user.passwordHash ? 'user.password_reset' : 'user.joined';
    await audit(tx, asMember(tenant, user), kind, { role: user.role, address });
    return openSession(tx, user);
  });
}
