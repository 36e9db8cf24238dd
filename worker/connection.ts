import { setFlagsFromString } from 'node:v8';
import { Client } from '@temporalio/client';
import { NativeConnection, Runtime } from '@temporalio/worker';
import type { Log } from '../core/log.ts';
import type { ConnectionOptions } from './connection-options.ts';
import { prepareNamespace } from './namespace.ts';
import { temporalLogger } from './temporal-log.ts';

/** Once in a process, before it connects. */
export function installRuntime(log: Log) {
  // Left alone, V8 lets the heap of each workflow thread fill with hundreds of megabytes of garbage.
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--max-semi-space-size=16');
  Runtime.install({
    logger: temporalLogger(log),
    shutdownSignals: [],
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
  });
}

/** A connection to a namespace that is ready for our workflows. */
export async function connectTemporal(options: ConnectionOptions, namespace: string) {
  const connection = await NativeConnection.connect(options);
  try {
    await prepareNamespace(new Client({ connection, namespace }));
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
