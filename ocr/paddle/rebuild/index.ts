import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { japaneseAndEnglish } from './alphabet.ts';
import { Graph } from './graph.ts';
import { FLOAT, INT64 } from './onnx.ts';
import { multiplyInBytes, quantizeMixers } from './quantize.ts';

interface Published {
  detector: Uint8Array;
  recognizer: Uint8Array;
  /** The recognizer's inference.yml, which holds its dictionary. */
  settings: Uint8Array;
}

/** Fills `folder` with the published models, cut down to what our engine needs of them. */
export async function rebuildModels(published: Published, folder: string): Promise<void> {
  const detector = new Graph(published.detector);
  takeGrey(detector);
  detector.setInput(detector.input, FLOAT);
  quantizeMixers(detector);

  const recognizer = new Graph(published.recognizer);
  takeGrey(recognizer);
  takeAnyHeight(recognizer);
  quantizeMixers(recognizer);
  const alphabet = keepClasses(recognizer, classesOf(published.settings));

  await writeFile(join(folder, 'detector.onnx'), detector.encode());
  await writeFile(join(folder, 'recognizer.onnx'), recognizer.encode());
  await writeFile(join(folder, 'alphabet.json'), JSON.stringify(alphabet));
}

/** CTC's blank, then the dictionary, then the space. */
function classesOf(settings: Uint8Array) {
  const { PostProcess } = parse(new TextDecoder().decode(settings), { schema: 'failsafe' }) as {
    PostProcess: { character_dict: string[] };
  };
  return ['', ...PostProcess.character_dict, ' '];
}

/** Three equal colour channels do what one does with the sum of their weights. */
function takeGrey(graph: Graph) {
  const first = graph.consumers(graph.input)[0]!;
  const { values, dims } = graph.floats(first.input[1]);
  const [filters, , height, width] = dims as [number, number, number, number];
  const size = height * width;
  const summed = Float32Array.from({ length: filters * size }, (_, at) => {
    const blue = Math.floor(at / size) * 3 * size + (at % size);
    return values[blue]! + values[blue + size]! + values[blue + 2 * size]!;
  });
  first.input[1] = graph.constant(summed, [filters, 1, height, width]);
}

/** The one step that needs lines 48 pixels high averages exactly three rows. Average them all. */
function takeAnyHeight(graph: Graph) {
  const pool = graph.nodes.find(({ opType }) => opType === 'AveragePool');
  if (!pool) throw new Error('The model has no AveragePool where PP-OCRv6 does');
  const row = graph.add('ReduceMean', [pool.input[0]!], { axes: [2] });
  const steps = graph.add('AveragePool', [row], { kernel_shape: [1, 2], strides: [1, 2] });
  graph.replace(pool.output[0]!, steps);
}

/** Cuts the last layer down to the alphabet, and has the graph pick each step's two best classes. */
function keepClasses(graph: Graph, classes: string[]) {
  const softmax = graph.producer(graph.output, 'Softmax');
  const addBias = graph.producer(softmax.input[0], 'Add');
  const multiply = graph.producer(addBias.input[0], 'MatMul');
  const weights = graph.floats(multiply.input[1]);
  const bias = graph.floats(addBias.input[1]).values;
  if (bias.length !== classes.length) throw new Error('The dictionary does not fit the model');

  const wanted = japaneseAndEnglish();
  const kept = [...classes.keys()].filter((index) => index === 0 || wanted.has(classes[index]!));
  const features = weights.dims[0]!;
  const keptWeights = Float32Array.from({ length: kept.length * features }, (_, at) => {
    const index = kept[Math.floor(at / features)]!;
    return weights.values[(at % features) * classes.length + index]!;
  });
  const keptBias = Float32Array.from(
    kept,
    (index) => bias[index]! + (wanted.get(classes[index]!) ?? 0),
  );
  softmax.input[0] = multiplyInBytes(graph, multiply.input[0]!, keptWeights, keptBias);

  const two = graph.constant(BigInt64Array.of(2n));
  graph.add('TopK', [graph.output, two], { axis: 2 }, ['probabilities', 'classes']);
  graph.setOutputs({ classes: INT64, probabilities: FLOAT });
  return kept.map((index) => classes[index]!);
}
