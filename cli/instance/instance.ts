import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import type { Server } from 'node:http';
import { resolve } from 'node:path';
import { createLog, errorCode, type Log } from '../../core/log.ts';
import { readSettings } from '../../core/settings.ts';
import { UNFINISHED_RESTORE, type DataFolder } from './data-folder.ts';
import { migrateDatabase } from './migrate-database.ts';
import { Part } from './part.ts';
import { freePort, portFault } from './ports.ts';
import { assertDatabaseNotLost, postgresRecipe, postgresUrl } from './postgres.ts';
import { ProcessRecord } from './processes.ts';
import { loadSecrets, saveRuntimeSettings } from './secrets.ts';
import { Service, type Recipe } from './service.ts';
import { startTemporalUiProxy } from './temporal-ui-proxy.ts';
import { allocateTemporalPorts, temporalRecipe } from './temporal.ts';

const INVALID_PASSWORD = '28P01';

/** Other commands read these from another working folder. */
const PATH_SETTINGS = ['CLOUDPAPER_TLS_CERT', 'CLOUDPAPER_TLS_KEY', 'CLOUDPAPER_MODELS'];

/** Everything that `up` runs on one data folder: PostgreSQL, Temporal, the API and a worker. */
export class Instance {
  readonly #data: DataFolder;
  readonly #services: Service[] = [];
  readonly #ownParts: Service[] = [];
  #creating?: Promise<unknown>;
  #uiProxy?: Server;
  #stopped = false;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  /** Resolves once every part is ready. After a failure, call `stop`. */
  async start(given: NodeJS.ProcessEnv) {
    const data = this.#data;
    await mkdir(data.path, { recursive: true, mode: 0o700 });
    const record = await ProcessRecord.claim(data);
    if (existsSync(data.file(UNFINISHED_RESTORE))) {
      throw new Error(`A restore into ${data.path} did not finish. Empty it and restore again.`);
    }
    assertDatabaseNotLost(data);
    const { ports, variables, settings } = await configure(data, given);
    await rm(settings.scratchFolder, { recursive: true, force: true });

    this.#uiProxy = await startTemporalUiProxy(ports.ui, ports.uiUpstream);
    const log = createLog('up', settings.logLevel);
    const run = (list: Service[], recipe: Recipe) => this.#run(list, recipe, record, log);
    const temporal = temporalRecipe(data, ports).then((recipe) => run(this.#services, recipe));
    const postgres = (this.#creating = postgresRecipe(data, ports.postgres));
    const database = postgres.then(async (recipe) => {
      await run(this.#services, recipe);
      await migrateDatabase(settings, data).catch(explainPasswordError);
    });
    const api = new Part('api', data, variables);
    // Only one of them can have the port, and the API reports the backlog of a worker that is down.
    const worker = new Part('worker', data, { ...variables, CLOUDPAPER_METRICS_PORT: '0' });
    // They load their code while the servers start, and wait for them by themselves.
    const parts = [worker, api].map((part) => postgres.then(() => run(this.#ownParts, part)));
    await Promise.all([temporal, database, ...parts]);
    return { settings, temporalUi: `http://127.0.0.1:${ports.ui}`, engine: worker.report?.engine };
  }

  async #run(list: Service[], recipe: Recipe, record: ProcessRecord, log: Log) {
    if (this.#stopped) throw new Error('Stopped while starting.');
    const service = new Service(recipe, record, log);
    list.push(service);
    await service.start();
  }

  async stop() {
    this.#stopped = true;
    this.#uiProxy?.close().closeAllConnections();
    // Our own parts first: they need the others to finish what they are doing.
    for (const group of [this.#ownParts, this.#services]) {
      await Promise.all(group.map((service) => service.stop()));
    }
    await Promise.allSettled([this.#creating]);
  }
}

/** Runs the folder's PostgreSQL and nothing else while `work` lasts. `work` gets its URL. */
export async function withDatabaseAlone<T>(
  data: DataFolder,
  work: (url: string) => Promise<T>,
  newPassword?: string,
) {
  const record = await ProcessRecord.claim(data);
  assertDatabaseNotLost(data);
  const password = newPassword ?? loadSecrets(data).postgresPassword;
  const port = await freePort();
  const postgres = new Service(
    await postgresRecipe(data, port, newPassword),
    record,
    createLog('cli', 'warn'),
  );
  try {
    await postgres.start();
    return await work(postgresUrl(password, port));
  } finally {
    await postgres.stop();
  }
}

function explainPasswordError(cause: unknown): never {
  if (errorCode(cause) !== INVALID_PASSWORD) throw cause;
  throw new Error(
    'The database rejects the password in secrets.json. Put its own file back, or run `cloudpaper recover`.',
    { cause },
  );
}

async function configure(data: DataFolder, given: NodeJS.ProcessEnv) {
  const ports = {
    postgres: await freePort(),
    ...(await allocateTemporalPorts()),
  };
  const temporalAddress = `127.0.0.1:${ports.grpc}`;
  const secrets = loadSecrets(data);
  const ours = Object.entries(given).filter(([name]) => name.startsWith('CLOUDPAPER_'));
  const variables: NodeJS.ProcessEnv = {
    ...Object.fromEntries(ours),
    CLOUDPAPER_SEALING_KEY: given.CLOUDPAPER_SEALING_KEY || secrets.sealingKey,
    DATABASE_URL: postgresUrl(secrets.postgresPassword, ports.postgres),
    TEMPORAL_ADDRESS: temporalAddress,
    EMBEDDED_TEMPORAL_ADDRESS: temporalAddress,
  };
  for (const name of PATH_SETTINGS) variables[name] &&= resolve(variables[name].trim());

  const { port: asked, host } = readSettings(variables, data.path);
  const port = asked || (await freePort());
  const fault = await portFault(port, host);
  if (fault) {
    throw new Error(`Cannot listen on ${host}:${port} (${fault}). Choose another with --port.`);
  }

  variables.CLOUDPAPER_PORT = `${port}`;
  saveRuntimeSettings(data, variables);
  return { ports, variables, settings: readSettings(variables, data.path) };
}
