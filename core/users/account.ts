// What a user may change about their own account, whatever their role.
import { transaction } from '../../db/connect.ts';
import { deleteSessionsOf } from '../../db/sessions.ts';
import { deleteLinksFor } from '../../db/setup-links.ts';
import { updateUser } from '../../db/users.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { Problem } from '../problem.ts';
import { inTenant } from '../tenants/caller.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import type { Member, User } from './roles.ts';
import { openSession, spendAttempt } from './sessions.ts';
import { stepOfCode, wrongCode } from './totp.ts';

/** The current password, which a browser that was left open does not have. */
interface Proof {
  password: string;
  address: string;
}

export async function changePreferences(
  hub: Hub,
  { user }: Member,
  preferences: Pick<User, 'name' | 'language' | 'mailAlerts'>,
) {
  await updateUser(hub.sql, user, preferences);
}

/** Ends all of the user's sessions, and returns the token of a new one. */
export async function changePassword(hub: Hub, member: Member, proof: Proof, password: string) {
  await requireProof(hub, member, proof);
  const { tenant, user } = member;
  const passwordHash = await hashPassword(password);
  return inTenant(hub, tenant.id, async (tx) => {
    await updateUser(tx, user, { passwordHash });
    await deleteSessionsOf(tx, user.id);
    await deleteLinksFor(tx, tenant.id, user.id);
    await audit(tx, member, 'user.password_changed');
    return openSession(tx, user);
  });
}

/** The code shows that the app has the secret, before signing in comes to depend on it. */
export async function enableTotp(
  hub: Hub,
  member: Member,
  proof: Proof,
  { secret, code }: { secret: string; code: string },
) {
  await requireProof(hub, member, proof);
  const totpStep = stepOfCode(secret, code);
  if (totpStep === undefined) throw wrongCode();
  const sealedTotp = hub.keyring.seal(member.user.id, secret);
  await transaction(hub.sql, async (tx) => {
    await updateUser(tx, member.user, { sealedTotp, totpStep });
    await audit(tx, member, 'user.totp_enabled');
  });
}

export async function disableTotp(hub: Hub, member: Member, proof: Proof) {
  await requireProof(hub, member, proof);
  await transaction(hub.sql, async (tx) => {
    await updateUser(tx, member.user, { sealedTotp: null });
    await audit(tx, member, 'user.totp_disabled');
  });
}

async function requireProof(hub: Hub, { tenant, user }: Member, { password, address }: Proof) {
  const forgive = await spendAttempt(hub, tenant, address, user.email);
  if (!(await passwordMatches(password, user.passwordHash))) {
    const sentence = { en: 'The current password is wrong.', ja: '現在のパスワードが違います。' };
    throw new Problem(403, sentence, { code: 'password_wrong' });
  }
  await forgive();
}
