import { createContext, use } from 'react';
import { t } from '../language.ts';
import type { Answers } from '../server/call.ts';

export type User = Answers['GET /users']['users'][number];
export type Role = User['role'];
export type Session = Answers['GET /session'] & { user: User };

/** From the least to the most that a user may do. */
export const ROLES: Record<Role, string> = {
  viewer: t('Viewer', '閲覧者'),
  reviewer: t('Reviewer', '確認担当'),
  admin: t('Admin', '管理者'),
  owner: t('Owner', '所有者'),
};

export const SessionContext = createContext<Session | null>(null);

export const useSession = () => use(SessionContext)!;

export function hasRole({ role }: User, least: Role) {
  const order = Object.keys(ROLES);
  return order.indexOf(role) >= order.indexOf(least);
}

/** Only decides what is offered. The server is what enforces a role. */
export const useRole = (least: Role) => hasRole(useSession().user, least);
