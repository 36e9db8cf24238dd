import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './pc.js';

/** An environment in which SANE loads its test scanner and nothing that searches the network. */
export function testScannerOnly() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'dll.conf'), 'test\n');
  writeFileSync(join(folder, 'test.conf'), 'number_of_devices 1\ntest-picture "Grid"\n');
  return { SANE_CONFIG_DIR: folder };
}
