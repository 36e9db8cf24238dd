import { cacheFolder } from '../../bin/setup/folders.js';
import { engines } from '../engines/index.ts';
import { print, type OutputOptions } from '../output.ts';
import { unlessInterrupted } from '../stop-signal.ts';
import { provideWorkflowBundle } from '../workflow-bundle.ts';

/** The launcher has provided the programs by now. This adds what a worker needs. */
export async function setup(options: OutputOptions) {
  const providing = Promise.all([engines.provide('ja+en'), provideWorkflowBundle()]);
  const [engine] = await unlessInterrupted(providing);
  print(options, { cache: cacheFolder(), engine: engine.name });
}
