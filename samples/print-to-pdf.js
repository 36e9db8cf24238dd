import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Prints an HTML file with Chromium.
 * @param {string} from @param {string} to
 */
export function printToPdf(from, to) {
  using profile = mkdtempDisposableSync(join(tmpdir(), 'cloudpaper-chromium-'));
  execFileSync('chromium', [
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${profile.path}`,
    '--no-pdf-header-footer',
    `--print-to-pdf=${to}`,
    from,
  ]);
}
