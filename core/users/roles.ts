import type { UserRow } from '../../db/users.ts';
import { Problem } from '../problem.ts';
import type { Caller } from '../tenants/caller.ts';

export type User = UserRow;
export type Role = User['role'];

/** Each may do all that those before it may. */
export const ROLES = ['viewer', 'reviewer', 'admin', 'owner'] as const satisfies Role[];

const IN_JAPANESE = { viewer: '閲覧者', reviewer: '確認担当', admin: '管理者', owner: '所有者' };

/** A person who is signed in to the panel. */
export interface Member extends Caller {
  user: User;
}

export function asMember(tenant: Caller['tenant'], user: User): Member {
  return { tenant, user, via: `user:${user.id}`, person: user.email };
}

export const hasRole = ({ role }: User, least: Role) => ROLES.indexOf(role) >= ROLES.indexOf(least);

export function requireRole({ user }: Member, least: Role) {
  if (hasRole(user, least)) return;
  const sentence = {
    en: `This needs the role ${least}. Yours is ${user.role}.`,
    ja: `この操作には「${IN_JAPANESE[least]}」の権限が必要です。`,
  };
  throw new Problem(403, sentence, { code: 'role' });
}

/** Only an owner makes, changes, resets or removes an admin or an owner. */
export function requireToManage(member: Member, role: Role) {
  requireRole(member, role === 'owner' || role === 'admin' ? 'owner' : 'admin');
}
