import { open } from "node:fs/promises";
import type { TensorInfo } from "./gguf.ts";
import type { Config } from "./metadata.ts";
import { BLOCK_BYTES, BLOCK_VALUES, quantise, toFloats } from "./numbers.ts";
import { BYTES_PER_VALUE, readExactly, type StoredTensor } from "./safetensors.ts";
import { unsupported } from "./unsupported.ts";

export interface PlannedTensor extends TensorInfo {
  source: StoredTensor;
  /** Set for the query and key weights, whose rows are reordered head by head. */
  rowsPerHead: number | undefined;
}

const NAMES: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

const VALUES_PER_READ = 2 ** 21;

export function planTensors(stored: readonly StoredTensor[], config: Config): PlannedTensor[] {
  // The rotary frequencies that old exports hold are computed again by llama.cpp.
  const weights = stored.filter(({ name }) => !name.endsWith(".inv_freq"));
  return weights.map((source) => {
    const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(source.name) ?? [];
    if (!NAMES[part]) throw unsupported(`the tensor ${source.name} is not part of the Llama architecture`);
    const values = source.shape.reduce((product, length) => product * length, 1);
    const isQuantised = source.shape.length === 2 && (source.shape[1] ?? 0) % BLOCK_VALUES === 0;
    return {
      name: `${layer ? `blk.${layer}.` : ""}${NAMES[part]}.weight`,
      shape: source.shape,
      type: isQuantised ? "Q8_0" : "F32",
      size: isQuantised ? (values / BLOCK_VALUES) * BLOCK_BYTES : values * 4,
      source,
      rowsPerHead: /[qk]_proj$/.test(part) ? config.hidden_size / config.num_attention_heads : undefined,
    };
  });
}

/** The tensor's bytes in the GGUF file, a run of rows at a time. */
export async function* convertedBytes({ source, type, rowsPerHead }: PlannedTensor): AsyncGenerator<Uint8Array> {
  const [rows = 0, columns = 1] = source.shape;
  const rowBytes = columns * BYTES_PER_VALUE[source.dtype];
  const step = rowsPerHead ?? Math.ceil(VALUES_PER_READ / columns);
  const handle = await open(source.file);
  try {
    for (let row = 0; row < rows; row += step) {
      const bytes = await readExactly(handle, source.position + row * rowBytes, Math.min(step, rows - row) * rowBytes);
      const values = toFloats(rowsPerHead ? pairRotaryHalves(bytes, rowBytes) : bytes, source.dtype);
      yield type === "Q8_0" ? quantise(values) : new Uint8Array(values.buffer);
    }
  } finally {
    await handle.close();
  }
}

/** Transformers keeps a head's two rotary halves one after the other; llama.cpp alternates their rows. */
function pairRotaryHalves(head: Buffer, rowBytes: number): Buffer {
  const paired = Buffer.alloc(head.length);
  const half = head.length / 2;
  for (let offset = 0; offset < half; offset += rowBytes) {
    head.copy(paired, 2 * offset, offset, offset + rowBytes);
    head.copy(paired, 2 * offset + rowBytes, half + offset, half + offset + rowBytes);
  }
  return paired;
}
