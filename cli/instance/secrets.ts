// The sealing key and the database password of an embedded instance. Neither is ever overwritten
// without a copy, and neither is generated beside an existing database.
import { hash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { RUNTIME_SETTINGS_FILE, type DataFolder, type Variables } from './data-folder.ts';

const SECRETS_FILE = 'secrets.json';

const Secrets = z.object({ sealingKey: z.hex().length(64), postgresPassword: z.hex().length(64) });
type Secrets = z.output<typeof Secrets>;

export const generateSecret = () => randomBytes(32).toString('hex');

/** Reads `secrets.json`. A missing one is rebuilt from the settings of the last start. */
export function loadSecrets(data: DataFolder): Secrets {
  const isMissing = !existsSync(data.file(SECRETS_FILE));
  const isNew = isMissing && !existsSync(data.file('postgres'));
  const secrets = Secrets.safeParse(
    isMissing ? getSecretsFromSettings(data) : parseFile(data, SECRETS_FILE),
  ).data;
  if (!secrets && isNew) {
    return saveSecrets(data, { sealingKey: generateSecret(), postgresPassword: generateSecret() });
  }
  if (!secrets) {
    throw new Error(
      `${data.file(SECRETS_FILE)} is ${isMissing ? 'missing' : 'corrupt'}. Put it back, or run \`cloudpaper recover\`.`,
    );
  }
  if (isMissing) {
    data.write(SECRETS_FILE, secrets);
    console.error(`${SECRETS_FILE} was missing, and is restored from ${RUNTIME_SETTINGS_FILE}.`);
  }
  return secrets;
}

export function saveSecrets(data: DataFolder, secrets: Secrets) {
  writeRetainingKeys(data, SECRETS_FILE, secrets);
  return secrets;
}

/** The earlier settings may hold the only copy of a key that came from the environment. */
export function saveRuntimeSettings(data: DataFolder, variables: Variables) {
  writeRetainingKeys(data, RUNTIME_SETTINGS_FILE, variables);
}

/** Every sealing key that the directory's files hold, corrupt files included. */
export function findSealingKeys(data: DataFolder) {
  const names = readdirSync(data.path).filter((name) => /^(secrets|settings).*\.json/.test(name));
  return names.flatMap((name) => extractSealingKeys(readText(data, name)));
}

function writeRetainingKeys(data: DataFolder, name: string, content: object) {
  const newKeys = extractSealingKeys(JSON.stringify(content));
  for (const sealingKey of extractSealingKeys(readText(data, name))) {
    if (newKeys.includes(sealingKey)) continue;
    data.write(`secrets-replaced-${hash('sha256', sealingKey).slice(0, 8)}.json`, { sealingKey });
  }
  data.write(name, content);
}

function extractSealingKeys(text: string) {
  const matches = text.matchAll(/sealing_?key"\s*:\s*"\s*([0-9a-f]{64})/gi);
  return Array.from(matches, ([, key]) => key!.toLowerCase());
}

function getSecretsFromSettings(data: DataFolder) {
  const settings = parseFile(data, RUNTIME_SETTINGS_FILE) as Variables | undefined;
  return {
    sealingKey: settings?.CLOUDPAPER_SEALING_KEY?.trim(),
    postgresPassword: URL.parse(settings?.DATABASE_URL ?? '')?.password,
  };
}

function parseFile(data: DataFolder, name: string): unknown {
  try {
    return JSON.parse(readText(data, name));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function readText(data: DataFolder, name: string) {
  const path = data.file(name);
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
}
