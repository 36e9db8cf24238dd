import { parseInput } from '../../core/input.ts';
import { issueOperatorLink } from '../../core/users/links.ts';
import { Email, listUsers } from '../../core/users/users.ts';
import { withTenant, type TenantOptions } from '../open-hub.ts';
import { print, printAll } from '../output.ts';

export function list(options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    const users = (await listUsers(hub, caller)).map(({ email, name, role, signedInAt }) => {
      return { email, name, role, signed_in_at: signedInAt };
    });
    printAll(options, users);
  });
}

export function link(given: string | undefined, options: TenantOptions) {
  const email = parseInput(Email.optional(), given, 'email');
  return withTenant(options, async (hub, caller) => {
    print(options, { url: await issueOperatorLink(hub, caller, email) });
  });
}
