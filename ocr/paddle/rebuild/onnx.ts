import protobuf from 'protobufjs';

/** The parts of onnx.proto that inference needs, under its own field numbers. */
const SCHEMA = `
  syntax = "proto2";
  message Model {
    optional int64 ir_version = 1;
    optional Graph graph = 7;
    repeated OperatorSet opset_import = 8;
    repeated Entry metadata_props = 14;
  }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Entry { optional string key = 1; optional string value = 2; }
  message Graph {
    repeated Node node = 1;
    optional string name = 2;
    repeated Tensor initializer = 5;
    repeated Value input = 11;
    repeated Value output = 12;
  }
  message Node {
    repeated string input = 1;
    repeated string output = 2;
    optional string op_type = 4;
    repeated Attribute attribute = 5;
    optional string domain = 7;
  }
  message Attribute {
    optional string name = 1;
    optional float f = 2;
    optional int64 i = 3;
    optional string s = 4;
    optional Tensor t = 5;
    repeated float floats = 7;
    repeated int64 ints = 8;
    optional int32 type = 20;
  }
  message Tensor {
    repeated int64 dims = 1;
    optional int32 data_type = 2;
    repeated float float_data = 4 [packed = true];
    repeated int32 int32_data = 5 [packed = true];
    repeated int64 int64_data = 7 [packed = true];
    optional string name = 8;
    optional bytes raw_data = 9;
  }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor_type = 1; }
  message TensorType { optional int32 elem_type = 1; }
`;

export const FLOAT = 1;
export const UINT8 = 2;
export const INT8 = 3;
export const INT32 = 6;
export const INT64 = 7;

export interface Tensor {
  name: string;
  dims: number[];
  dataType: number;
  rawData?: Uint8Array;
  floatData?: number[];
}

export interface Attribute {
  name: string;
  type: number;
  f?: number;
  i?: number;
  s?: string;
  t?: Tensor;
  ints?: number[];
}

export interface Node {
  opType: string;
  domain?: string;
  input: string[];
  output: string[];
  attribute: Attribute[];
}

export interface Value {
  name: string;
  type: { tensorType: { elemType: number } };
}

export interface Model {
  opsetImport: { domain?: string; version: number }[];
  metadataProps: { key: string; value: string }[];
  graph: { node: Node[]; initializer: Tensor[]; input: Value[]; output: Value[] };
}

const ModelMessage = protobuf.parse(SCHEMA).root.lookupType('Model');

export function decodeModel(bytes: Uint8Array): Model {
  const message = ModelMessage.decode(bytes);
  return ModelMessage.toObject(message, { longs: Number, arrays: true }) as Model;
}

export function encodeModel(model: Model): Uint8Array {
  return ModelMessage.encode(ModelMessage.fromObject(model)).finish();
}
