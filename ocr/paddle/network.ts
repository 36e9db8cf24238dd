import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Runtime from 'onnxruntime-common';
import type { PaddleSetup } from '../engine.ts';
import type { Grey } from '../pixels/grey.ts';

/** Runs a model on one picture. */
export type Network = (picture: Grey) => Promise<Runtime.InferenceSession.ReturnType>;

export async function loadNetwork(
  setup: PaddleSetup,
  file: string,
  { mean, deviation }: { mean: number; deviation: number },
): Promise<Network> {
  const runtime = createRequire(join(setup.runtime, '/'))('onnxruntime-node') as typeof Runtime;
  const session = await runtime.InferenceSession.create(join(setup.models, file), {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // Every picture has a new size, so a plan of memory for each would only pile up.
    enableMemPattern: false,
    logSeverityLevel: 3,
  });
  const levels = Float32Array.from({ length: 256 }, (_, grey) => (grey / 255 - mean) / deviation);

  return ({ data, width, height }) => {
    const values = new Float32Array(data.length);
    for (let at = 0; at < data.length; at++) values[at] = levels[data[at]!]!;
    const input = new runtime.Tensor('float32', values, [1, 1, height, width]);
    return session.run({ [session.inputNames[0]!]: input });
  };
}
