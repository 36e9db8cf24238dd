import * as onnx from './onnx.ts';
import type { Attribute, Model, Node, Tensor } from './onnx.ts';

type Numbers = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
type Attributes = Record<string, number | number[] | string>;

const DATA_TYPES = new Map<unknown, number>([
  [Float32Array, onnx.FLOAT],
  [Uint8Array, onnx.UINT8],
  [Int8Array, onnx.INT8],
  [Int32Array, onnx.INT32],
  [BigInt64Array, onnx.INT64],
]);

/** An ONNX model that can be edited. It is kept free of Identity and Constant nodes. */
export class Graph {
  nodes: Node[] = [];
  readonly #model: Model;
  readonly #constants = new Map<string, Tensor>();
  #names = 0;

  constructor(bytes: Uint8Array) {
    this.#model = onnx.decodeModel(bytes);
    const { node: nodes, initializer, output } = this.#model.graph;
    for (const tensor of initializer) this.#constants.set(tensor.name, tensor);

    const aliases = new Map<string, string>();
    for (const node of nodes) {
      const name = node.output[0]!;
      const value = node.opType === 'Constant' && node.attribute[0]?.t;
      node.input = node.input.map((input) => aliases.get(input) ?? input);
      if (value) this.#constants.set(name, { ...value, name });
      else if (node.opType === 'Identity') aliases.set(name, node.input[0]!);
      else this.nodes.push(node);
    }
    for (const value of output) value.name = aliases.get(value.name) ?? value.name;
  }

  get input(): string {
    return this.#model.graph.input[0]!.name;
  }

  get output(): string {
    return this.#model.graph.output[0]!.name;
  }

  setInput(name: string, elemType: number): void {
    this.#model.graph.input = [{ name, type: { tensorType: { elemType } } }];
  }

  setOutputs(types: Record<string, number>): void {
    this.#model.graph.output = Object.entries(types).map(([name, elemType]) => ({
      name,
      type: { tensorType: { elemType } },
    }));
  }

  producer(name: string | undefined, opType: string): Node {
    const node = this.nodes.find(({ output }) => output[0] === name);
    if (node?.opType !== opType) throw new Error(`The model has no ${opType} where PP-OCRv6 does`);
    return node;
  }

  consumers(name: string | undefined): Node[] {
    return this.nodes.filter(({ input }) => input.includes(name!));
  }

  isConstant(name: string | undefined): boolean {
    return this.#constants.has(name!);
  }

  floats(name: string | undefined): { values: Float32Array; dims: number[] } {
    const tensor = this.#constants.get(name!);
    if (tensor?.dataType !== onnx.FLOAT) throw new Error(`The model's ${name} is not a weight`);
    const values = tensor.rawData?.length
      ? new Float32Array(Uint8Array.from(tensor.rawData).buffer)
      : Float32Array.from(tensor.floatData ?? []);
    return { values, dims: tensor.dims };
  }

  /** Adds a constant and returns its name. */
  constant(values: Numbers, dims = [values.length]): string {
    const name = this.#newName();
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const dataType = DATA_TYPES.get(values.constructor)!;
    this.#constants.set(name, { name, dims, dataType, rawData });
    return name;
  }

  /** Adds a node and returns its first output's name. `operator` may start with a domain and a colon. */
  add(operator: string, input: string[], attributes: Attributes = {}, output = [this.#newName()]) {
    const [opType, domain] = operator.split(':').reverse() as [string, string?];
    const attribute = Object.entries(attributes).map(toAttribute);
    this.nodes.push({ opType, domain, input, output, attribute });
    return output[0]!;
  }

  /** Has every node that took `name` take `replacement`. */
  replace(name: string, replacement: string): void {
    for (const node of this.consumers(name)) {
      node.input = node.input.map((input) => (input === name ? replacement : input));
    }
  }

  /** The model's bytes, with only what its outputs need, and each node after its inputs. */
  encode(): Uint8Array {
    const { graph, opsetImport } = this.#model;
    const producers = new Map(this.nodes.flatMap((node) => node.output.map((o) => [o, node])));
    const nodes = new Set<Node>();
    const constants = new Set<Tensor>();
    const need = (name: string) => {
      const [node, constant] = [producers.get(name), this.#constants.get(name)];
      if (constant) constants.add(constant);
      if (!node || nodes.has(node)) return;
      node.input.forEach(need);
      nodes.add(node);
    };
    for (const { name } of graph.output) need(name);

    return onnx.encodeModel({
      ...this.#model,
      metadataProps: [],
      opsetImport: [...opsetImport, { domain: 'com.microsoft', version: 1 }],
      graph: { ...graph, node: [...nodes], initializer: [...constants] },
    });
  }

  #newName() {
    return `rebuilt.${this.#names++}`;
  }
}

function toAttribute([name, value]: [string, Attributes[string]]): Attribute {
  if (typeof value === 'string') return { name, type: 3, s: value };
  return typeof value === 'number' ? { name, type: 2, i: value } : { name, type: 7, ints: value };
}
