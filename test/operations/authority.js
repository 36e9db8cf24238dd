import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const NEW_KEY = ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];

/** A private certificate authority in `folder`. `issue` writes server.pem and server.key. */
export function makeAuthority(folder) {
  const openssl = (...args) =>
    execFileSync('openssl', [...NEW_KEY, ...args], { cwd: folder, stdio: 'pipe' });
  openssl('-subj', '/CN=Office', '-keyout', 'ca.key', '-out', 'ca.pem');
  return {
    ca: join(folder, 'ca.pem'),
    cert: join(folder, 'server.pem'),
    key: join(folder, 'server.key'),
    issue(name, days) {
      openssl(
        ...['-CA', 'ca.pem', '-CAkey', 'ca.key', '-subj', '/CN=Cloud Paper', '-days', `${days}`],
        ...['-addext', `subjectAltName=${name}`, '-addext', 'basicConstraints=CA:FALSE'],
        ...['-keyout', 'server.key', '-out', 'server.pem'],
      );
    },
  };
}
