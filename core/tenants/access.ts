import { Problem } from '../problem.ts';
import type { Tenant } from './caller.ts';

const REFUSALS = {
  read_only: [423, 'This tenant is read-only.', 'このテナントは読込専用です。'],
  suspended: [403, 'This tenant is suspended.', 'このテナントは利用停止中です。'],
  maintenance: [503, 'This tenant is under maintenance.', 'このテナントはメンテナンス中です。'],
} as const;

/** Throws unless the tenant's state allows this kind of request. */
export function requireAccess({ access }: Tenant, to: 'read' | 'write') {
  if (access === 'full' || (access === 'read_only' && to === 'read')) return;
  const [status, en, ja] = REFUSALS[access];
  throw new Problem(status, { en, ja }, { code: access });
}
