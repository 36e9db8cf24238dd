import type { Graph } from './graph.ts';
import type { Node } from './onnx.ts';

/** AVX2 adds pairs of products in 16 bits, which larger weights would overflow. */
const LARGEST_WEIGHT = 64;

/** A 1×1 convolution with its bias: a matrix of `outputs` rows that multiplies every pixel. */
interface Pointwise {
  input: string;
  output: string;
  weights: Float32Array;
  bias: Float32Array;
}

/**
 * Most of both models' work is in pairs of 1×1 convolutions around a GELU. This runs each pair as
 * 8-bit matrix products, whose inputs are scaled as they come, so that no calibration is needed.
 */
export function quantizeMixers(graph: Graph): void {
  for (const convolution of graph.nodes.filter(({ opType }) => opType === 'Conv')) {
    const widen = asPointwise(graph, convolution);
    const activated = widen && geluOutput(graph, widen.output);
    const narrow = activated && asPointwise(graph, graph.consumers(activated)[0]);
    if (!widen || !narrow) continue;

    const pixels = graph.add('Transpose', [widen.input], { perm: [0, 2, 3, 1] });
    const wide = multiplyInBytes(graph, pixels, widen.weights, widen.bias);
    const active = graph.add('com.microsoft:FastGelu', [wide]);
    const mixed = multiplyInBytes(graph, active, narrow.weights, narrow.bias);
    graph.replace(narrow.output, graph.add('Transpose', [mixed], { perm: [0, 3, 1, 2] }));
  }
}

function asPointwise(graph: Graph, node: Node | undefined): Pointwise | undefined {
  if (node?.opType !== 'Conv' || !graph.isConstant(node.input[1])) return undefined;
  const { values: weights, dims } = graph.floats(node.input[1]);
  if (dims[2] !== 1 || dims[3] !== 1) return undefined;

  // Exporters put the bias either in the convolution or in an addition after it.
  const [next] = graph.consumers(node.output[0]);
  const [last, bias] = node.input[2] ? [node, node.input[2]] : [next, next?.input[1]];
  if (!last || !['Conv', 'Add'].includes(last.opType) || !graph.isConstant(bias)) return undefined;
  const [input, output] = [node.input[0]!, last.output[0]!];
  return { input, output, weights, bias: graph.floats(bias).values };
}

/** Where x · (1 + erf(x / √2)) / 2 ends, if that is what follows `input`. */
function geluOutput(graph: Graph, input: string) {
  let name: string | undefined = input;
  for (const opType of ['Div', 'Erf', 'Add', 'Mul', 'Mul']) {
    name = graph.consumers(name).find((node) => node.opType === opType)?.output[0];
  }
  return name;
}

/** Adds a layer that multiplies `vectors` by `weights`, which has one row for each output. */
export function multiplyInBytes(
  graph: Graph,
  vectors: string,
  weights: Float32Array,
  bias: Float32Array,
): string {
  const outputs = bias.length;
  const inputs = weights.length / outputs;
  const scales = new Float32Array(outputs);
  const matrix = new Int8Array(weights.length);
  for (let output = 0; output < outputs; output++) {
    const row = weights.subarray(output * inputs, (output + 1) * inputs);
    const scale = Math.max(...row.map(Math.abs)) / LARGEST_WEIGHT || 1;
    scales[output] = scale;
    for (const [input, weight] of row.entries()) {
      matrix[input * outputs + output] = Math.round(weight / scale);
    }
  }
  return graph.add('com.microsoft:DynamicQuantizeMatMul', [
    vectors,
    graph.constant(matrix, [inputs, outputs]),
    graph.constant(scales),
    '',
    graph.constant(bias),
  ]);
}
