import type { Hub } from '../../core/hub.ts';
import { Reader } from '../../ocr/reader.ts';
import { readConnectionOptions, type ConnectionOptions } from '../../worker/connection-options.ts';
import { connectTemporal, installRuntime } from '../../worker/connection.ts';
import { describeConfigurationError } from '../../worker/temporal-errors.ts';
import { startWorker } from '../../worker/worker.ts';
import { engines } from '../engines/index.ts';
import { settingsFor, type HubOptions } from '../open-hub.ts';
import { runPart, waitFor } from '../run-part.ts';
import { provideWorkflowBundle } from '../workflow-bundle.ts';

export function worker(options: HubOptions) {
  return runPart('worker', settingsFor(options), start);
}

async function start(hub: Hub) {
  const connectionOptions = readConnectionOptions(hub.settings);
  installRuntime(hub.log);
  const reader = new Reader({ engines });
  const [engine, code, connection] = await Promise.all([
    provideEngine(reader),
    provideWorkflowBundle(),
    waitForTemporal(hub, connectionOptions),
  ]);
  const work = await startWorker(hub, { connection, reader, code });
  // If this fails, so does the first page, which reports why.
  if (engine) reader.warm().catch(() => {});
  return {
    report: { engine },
    failed: work.running,
    async stop() {
      await work.stop();
      await reader.close();
    },
  };
}

function waitForTemporal({ settings, log }: Hub, options: ConnectionOptions) {
  const { temporalAddress: address, temporalNamespace: namespace } = settings;
  let reported: string | undefined;
  return waitFor(
    () => connectTemporal(options, namespace),
    log,
    (error) => {
      const hint = describeConfigurationError(error, settings);
      // Logged at once, since only the operator can end this wait.
      if (hint && hint !== reported) log.warn((reported = hint));
      // The message tells a TLS failure from a refused connection.
      const { message } = error as Error;
      return (
        hint ?? `waiting for Temporal at ${address}, with the namespace "${namespace}": ${message}`
      );
    },
  );
}

/** Without an engine the worker still runs: documents are delivered, and their OCR waits. */
function provideEngine(reader: Reader) {
  return reader.engineName().catch((error: Error) => {
    console.error(`No OCR engine is available yet. ${error.message}`);
    return null;
  });
}
