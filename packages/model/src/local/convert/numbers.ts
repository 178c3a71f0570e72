import type { StoredTensor } from "./safetensors.ts";

/** A Q8_0 block: a half-precision scale, then a signed byte for each value. */
export const BLOCK_VALUES = 32;
export const BLOCK_BYTES = 2 + BLOCK_VALUES;

/** `bytes` must have a buffer of its own. */
export function toFloats(bytes: Buffer, dtype: StoredTensor["dtype"]): Float32Array {
  if (dtype === "F32") return new Float32Array(bytes.buffer);
  const halves = new Uint16Array(bytes.buffer);
  if (dtype === "F16") return Float32Array.from(halves, fromHalf);
  // A bfloat16 is the upper half of a float32.
  const bits = new Uint32Array(halves.length);
  for (let index = 0; index < halves.length; index++) bits[index] = (halves[index] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}

/** Rounds to float32 at each step, as llama.cpp's reference quantiser does, so the bytes come out the same. */
export function quantise(values: Float32Array): Uint8Array {
  const blocks = new Uint8Array((values.length / BLOCK_VALUES) * BLOCK_BYTES);
  let position = 0;
  for (let start = 0; start < values.length; start += BLOCK_VALUES) {
    const end = start + BLOCK_VALUES;
    let largest = 0;
    for (let index = start; index < end; index++) largest = Math.max(largest, Math.abs(values[index] ?? 0));
    const scale = Math.fround(largest / 127);
    const inverse = scale === 0 ? 0 : Math.fround(1 / scale);
    const half = toHalf(scale);
    blocks[position++] = half;
    blocks[position++] = half >> 8;
    for (let index = start; index < end; index++) {
      const scaled = Math.fround((values[index] ?? 0) * inverse);
      // Halves round away from zero: storing the sum drops its fraction.
      blocks[position++] = scaled + 0.5 * Math.sign(scaled);
    }
  }
  return blocks;
}

/** The nearest IEEE half to a number that is not negative, with ties to even. */
export function toHalf(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  const steps = value / 2 ** (exponent - 10);
  const rounded = steps % 1 === 0.5 ? 2 * Math.round(steps / 2) : Math.round(steps);
  // The implicit leading one, and any carry from rounding, add themselves to the exponent's bits.
  return Math.min(0x7c00, ((exponent + 14) << 10) + rounded);
}

export function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  const magnitude = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -magnitude : magnitude;
}
