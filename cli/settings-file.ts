import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { SETTING_NAMES } from '../core/settings.ts';

const KNOWN = [...SETTING_NAMES, 'CLOUDPAPER_MODELS'];

/** `parseEnv` passes over what it does not understand, which would leave a default in force. */
export function readSettingsFile(path: string) {
  // Unlike `process.loadEnvFile`, this drops a byte order mark.
  const lines = new TextDecoder().decode(readFileSync(path)).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const fault = faultIn(line.trim());
    if (fault) throw new Error(`Line ${index + 1} of ${path} ${fault}.`);
  }
  return parseEnv(lines.join('\n'));
}

function faultIn(line: string) {
  if (line === '' || line.startsWith('#')) return undefined;
  const name = /^(?:export )?(\w+)[ \t]*=/.exec(line)?.[1];
  if (!name) return 'is not NAME=value in half-width UTF-8';
  // Other names are for libraries, such as the AWS SDK.
  const isUnknown = /^CLOUD_?PAPER/i.test(name) && !KNOWN.includes(name);
  return isUnknown ? `sets ${name}, which is not a setting of this file` : undefined;
}
