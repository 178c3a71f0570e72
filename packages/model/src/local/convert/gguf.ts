// Version 3 of the GGUF container: a header of typed metadata and tensor descriptions, then the aligned tensor data.

export type MetadataValue =
  | { uint32: number }
  | { float32: number }
  | { bool: boolean }
  | { string: string }
  | { strings: readonly string[] }
  | { int32s: readonly number[] };

export type Metadata = Record<string, MetadataValue>;

export interface TensorInfo {
  name: string;
  /** Outermost dimension first, as in safetensors. */
  shape: readonly number[];
  type: keyof typeof TENSOR_TYPES;
  size: number;
}

const ALIGNMENT = 32;
const TENSOR_TYPES = { F32: 0, Q8_0: 8 };
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };

export function ggufHeader(metadata: Metadata, tensors: readonly TensorInfo[]): Buffer {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(string(key), typed(value));

  let offset = 0;
  for (const { name, shape, type, size } of tensors) {
    parts.push(string(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    parts.push(uint32(TENSOR_TYPES[type]), uint64(offset));
    offset += size + paddingAfter(size).length;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header, paddingAfter(header.length)]);
}

export function paddingAfter(size: number): Buffer {
  return Buffer.alloc((ALIGNMENT - (size % ALIGNMENT)) % ALIGNMENT);
}

function typed(value: MetadataValue): Buffer {
  if ("uint32" in value) return tagged("uint32", uint32(value.uint32));
  if ("float32" in value) return tagged("float32", Buffer.from(Float32Array.of(value.float32).buffer));
  if ("bool" in value) return tagged("bool", Buffer.of(Number(value.bool)));
  if ("string" in value) return tagged("string", string(value.string));
  if ("strings" in value) return array("string", value.strings.map(string));
  return array("int32", value.int32s.map(uint32));
}

function tagged(type: keyof typeof VALUE_TYPES, bytes: Buffer): Buffer {
  return Buffer.concat([uint32(VALUE_TYPES[type]), bytes]);
}

function array(type: keyof typeof VALUE_TYPES, items: readonly Buffer[]): Buffer {
  return tagged("array", tagged(type, Buffer.concat([uint64(items.length), ...items])));
}

function string(text: string): Buffer {
  const bytes = Buffer.from(text);
  return Buffer.concat([uint64(bytes.length), bytes]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function uint64(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}
