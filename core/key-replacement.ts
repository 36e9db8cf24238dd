import { selectConnections, updateConnection } from '../db/connections.ts';
import { transaction, type Pool } from '../db/connect.ts';
import { updateKeyFingerprint } from '../db/migrate.ts';
import { selectTenants } from '../db/tenants.ts';
import { selectUsers, updateUser } from '../db/users.ts';
import { audit } from './audit.ts';
import { newToken, type Keyring } from './secrets.ts';

/**
 * Binds the database to a new sealing key after the old one was lost. What the old key encrypted
 * cannot be read, so each connection gets a new secret and two-step sign-in is turned off.
 */
export function replaceSealingKey(pool: Pool, keyring: Keyring) {
  return transaction(pool, async (tx) => {
    await updateKeyFingerprint(tx, keyring.getFingerprint());
    const newSecrets = [];
    for (const tenant of await selectTenants(tx)) {
      for (const { id, name } of await selectConnections(tx, tenant.id)) {
        const secret = newToken('whs');
        await updateConnection(tx, tenant.id, id, { sealedSecret: keyring.seal(id, secret) });
        await audit(tx, { tenant, via: 'operator' }, 'connection.secret_rotated', {
          connection_id: id,
        });
        newSecrets.push({ tenant: tenant.ref, connection: name, secret });
      }
      for (const user of await selectUsers(tx, tenant.id)) {
        if (!user.sealedTotp) continue;
        await updateUser(tx, user, { sealedTotp: null });
        await audit(tx, { tenant, via: 'operator' }, 'user.totp_disabled', { user_id: user.id });
      }
    }
    return newSecrets;
  });
}
