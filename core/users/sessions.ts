import type { Db } from '../../db/connect.ts';
import { clearMeter } from '../../db/meters.ts';
import * as db from '../../db/sessions.ts';
import { selectUser, selectUserByEmail, spendTotpStep, updateUser } from '../../db/users.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { Problem } from '../problem.ts';
import { spendRate } from '../rates.ts';
import { hashToken, newToken } from '../secrets.ts';
import { inTenant, type Tenant } from '../tenants/caller.ts';
import { DAY, HOUR, MINUTE } from '../time.ts';
import { passwordMatches } from './passwords.ts';
import { asMember, type Member, type User } from './roles.ts';
import { stepOfCode, wrongCode } from './totp.ts';

export const SESSION_SECONDS = 7 * DAY;

export interface Credentials {
  email: string;
  password: string;
  /** From the authenticator app, for a user who has set one up. */
  code?: string;
}

/** Returns the token of a new session. */
export async function signIn(hub: Hub, tenant: Tenant, address: string, given: Credentials) {
  const forgive = await spendAttempt(hub, tenant, address, given.email);
  const user = await selectUserByEmail(hub.sql, tenant.id, given.email);
  const matches = await passwordMatches(given.password, user?.passwordHash);
  if (!user) throw wrongPassword();
  const refuse = async (problem: Problem) => {
    const detail = { address, reason: problem.code };
    await audit(hub.sql, asMember(tenant, user), 'user.sign_in_failed', detail);
    return problem;
  };
  if (!matches) throw await refuse(wrongPassword());
  if (!(await passesTotp(hub, user, given.code))) throw await refuse(wrongCode());
  await forgive();

  return inTenant(hub, tenant.id, async (tx) => {
    // Hashing takes a while, in which the password may have been reset to shut this person out.
    const current = await selectUser(tx, tenant.id, user.id);
    if (current?.passwordHash !== user.passwordHash) throw wrongPassword();
    await audit(tx, asMember(tenant, user), 'user.signed_in', { address });
    return openSession(tx, user);
  });
}

/**
 * Counts a guess before it is checked, so that simultaneous ones cannot pass the limits. The tight
 * limit is on an account from one address, so that one stranger cannot lock its user out.
 */
export async function spendAttempt(hub: Hub, { id }: Tenant, address: string, email: string) {
  const account = hashToken(email).toString('hex');
  const pair = `sign-ins ${account} ${address}`;
  await spendRate(hub, id, { meter: `sign-ins ${address}`, limit: 60, seconds: MINUTE });
  await spendRate(hub, id, { meter: pair, limit: 10, seconds: 15 * MINUTE });
  await spendRate(hub, id, { meter: `sign-ins ${account}`, limit: 100, seconds: HOUR });
  return () => clearMeter(hub.sql, id, pair);
}

async function passesTotp(hub: Hub, user: User, code?: string) {
  if (!user.sealedTotp) return true;
  if (!code) {
    const sentence = {
      en: 'Enter the code from your authenticator app.',
      ja: '認証アプリの確認コードを入力してください。',
    };
    throw new Problem(403, sentence, { code: 'totp_required' });
  }
  const step = stepOfCode(hub.keyring.unseal(user.id, user.sealedTotp), code);
  return step !== undefined && spendTotpStep(hub.sql, user, step);
}

function wrongPassword() {
  const sentence = {
    en: 'The email address or the password is wrong.',
    ja: 'メールアドレスかパスワードが違います。',
  };
  return new Problem(403, sentence, { code: 'password_wrong' });
}

export async function openSession(tx: Db, user: User) {
  const token = newToken('ses');
  await db.insertSession(tx, user.id, hashToken(token), SESSION_SECONDS);
  await updateUser(tx, user, { signedInAt: new Date() });
  return token;
}

export async function memberOfSession(hub: Hub, tenant: Tenant, token: string) {
  const user = await db.selectSessionUser(hub.sql, tenant.id, hashToken(token));
  return user && asMember(tenant, user);
}

export async function signOut(hub: Hub, member: Member, token: string) {
  await db.deleteSession(hub.sql, hashToken(token));
  await audit(hub.sql, member, 'user.signed_out');
}
