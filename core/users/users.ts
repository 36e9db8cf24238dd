import { z } from 'zod';
import type { Db } from '../../db/connect.ts';
import { deleteLinksFor, deleteLinksIssuedBy } from '../../db/setup-links.ts';
import * as db from '../../db/users.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { says } from '../input.ts';
import { notFound, Problem } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';
import { addUser, issueLink } from './links.ts';
import { requireToManage, type Member, type Role, type User } from './roles.ts';

/** Folded, so that capitals and full-width letters name the same account. */
export const Email = z
  .string()
  .normalize('NFKC')
  .trim()
  .toLowerCase()
  .refine(
    (text) => text.length <= 128 && z.regexes.html5Email.test(text),
    says({
      en: 'must be an email address of up to 128 characters',
      ja: '128 文字までのメールアドレスを入力してください',
    }),
  )
  .meta({ maxLength: 128 });

export function listUsers(hub: Hub, { tenant }: Caller) {
  return db.selectUsers(hub.sql, tenant.id);
}

/** Adds a user with no password, and returns the link by which they set one. */
export function inviteUser(hub: Hub, member: Member, fields: Pick<User, 'email' | 'role'>) {
  requireToManage(member, fields.role);
  return inTenant(hub, member.tenant.id, async (tx, tenant) => {
    const user = await addUser(tx, tenant, { ...fields, name: '', language: tenant.language });
    await audit(tx, member, 'user.invited', fields);
    return issueLink(hub, tx, member, user);
  });
}

/** A link that resets the password, or a fresh invitation for a user who has none. */
export function issueUserLink(hub: Hub, member: Member, id: string) {
  return withOtherUser(hub, member, id, async (tx, user) => {
    await audit(tx, member, 'user.link_issued', { email: user.email });
    return issueLink(hub, tx, member, user);
  });
}

export function changeRole(hub: Hub, member: Member, id: string, role: Role) {
  requireToManage(member, role);
  return withOtherUser(hub, member, id, async (tx, user) => {
    await db.updateUser(tx, user, { role });
    // Whoever made a link has seen it, and must not reach a higher role than their own through it.
    await deleteLinksFor(tx, user.tenantId, id);
    await deleteLinksIssuedBy(tx, user.tenantId, id);
    await audit(tx, member, 'user.role_changed', { email: user.email, role });
  });
}

/** Their sessions and links go with them. */
export function removeUser(hub: Hub, member: Member, id: string) {
  return withOtherUser(hub, member, id, async (tx, user) => {
    await db.deleteUser(tx, user);
    await audit(tx, member, 'user.removed', { email: user.email });
  });
}

/** Nobody manages themselves, and roles are read under the lock, so one owner always remains. */
function withOtherUser<T>(
  hub: Hub,
  member: Member,
  id: string,
  work: (tx: Db, user: User) => Promise<T>,
) {
  return inTenant(hub, member.tenant.id, async (tx, tenant) => {
    const manager = await db.selectUser(tx, tenant.id, member.user.id);
    const user = await db.selectUser(tx, tenant.id, id);
    if (!manager || !user) throw notFound('user');
    requireToManage({ ...member, user: manager }, user.role);
    if (user.id === manager.id) {
      throw new Problem(409, {
        en: 'You cannot do this to your own account. Ask another owner.',
        ja: '自分自身には行えません。ほかの所有者に依頼してください。',
      });
    }
    return work(tx, user);
  });
}
