import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { errorMessage } from "@reflexion/core";
import * as z from "zod";
import type { Metadata } from "./gguf.ts";
import { unsupported } from "./unsupported.ts";

const Config = z.object({
  model_type: z.literal("llama"),
  rope_scaling: z.null().optional(),
  vocab_size: z.number(),
  max_position_embeddings: z.number(),
  hidden_size: z.number(),
  num_hidden_layers: z.number(),
  intermediate_size: z.number(),
  num_attention_heads: z.number(),
  num_key_value_heads: z.number().optional(),
  rms_norm_eps: z.number(),
  rope_theta: z.number().default(10_000),
});
export type Config = z.infer<typeof Config>;

const Tokenizer = z.object({
  model: z.object({
    type: z.literal("BPE"),
    vocab: z.record(z.string(), z.number()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])),
  }),
  added_tokens: z.array(z.object({ id: z.number(), content: z.string() })),
  pre_tokenizer: z.unknown(),
});

const SpecialToken = z
  .union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)])
  .nullish();
const TokenizerConfig = z.object({
  bos_token: SpecialToken,
  eos_token: SpecialToken,
  unk_token: SpecialToken,
  pad_token: SpecialToken,
  chat_template: z.string().optional(),
  add_bos_token: z.boolean().default(false),
});

const MOSTLY_Q8_0 = 7;
const TOKEN_TYPES = { normal: 1, control: 3, unused: 5 };

export function readConfig(folder: string): Config {
  return readJson(folder, "config.json", Config);
}

export function metadataOf(name: string, folder: string, config: Config): Metadata {
  return {
    "general.architecture": { string: "llama" },
    "general.name": { string: name },
    "general.file_type": { uint32: MOSTLY_Q8_0 },
    "llama.vocab_size": { uint32: config.vocab_size },
    "llama.context_length": { uint32: config.max_position_embeddings },
    "llama.embedding_length": { uint32: config.hidden_size },
    "llama.block_count": { uint32: config.num_hidden_layers },
    "llama.feed_forward_length": { uint32: config.intermediate_size },
    "llama.attention.head_count": { uint32: config.num_attention_heads },
    "llama.attention.head_count_kv": { uint32: config.num_key_value_heads ?? config.num_attention_heads },
    "llama.attention.layer_norm_rms_epsilon": { float32: config.rms_norm_eps },
    "llama.rope.freq_base": { float32: config.rope_theta },
    "llama.rope.dimension_count": { uint32: config.hidden_size / config.num_attention_heads },
    ...tokenizerMetadata(folder, config),
  };
}

function tokenizerMetadata(folder: string, config: Config): Metadata {
  const tokenizer = readJson(folder, "tokenizer.json", Tokenizer);
  const settings = readJson(folder, "tokenizer_config.json", TokenizerConfig);
  const { tokens, types } = vocabularyOf(tokenizer, config.vocab_size);
  const special = {
    bos: settings.bos_token,
    eos: settings.eos_token,
    unknown: settings.unk_token,
    padding: settings.pad_token,
  };
  const specialIds = Object.entries(special).flatMap(([kind, token]) =>
    token && tokens.includes(token) ? [[`tokenizer.ggml.${kind}_token_id`, { uint32: tokens.indexOf(token) }]] : [],
  );
  const templateFile = join(folder, "chat_template.jinja");
  const template = existsSync(templateFile) ? readFileSync(templateFile, "utf8") : settings.chat_template;
  return {
    "tokenizer.ggml.model": { string: "gpt2" },
    "tokenizer.ggml.pre": { string: preTokenizerName(tokenizer.pre_tokenizer) },
    "tokenizer.ggml.tokens": { strings: tokens },
    "tokenizer.ggml.token_type": { int32s: types },
    "tokenizer.ggml.merges": { strings: tokenizer.model.merges },
    ...Object.fromEntries(specialIds),
    ...(template && { "tokenizer.chat_template": { string: template } }),
    "tokenizer.ggml.add_bos_token": { bool: settings.add_bos_token },
  };
}

function vocabularyOf({ model, added_tokens }: z.infer<typeof Tokenizer>, size: number) {
  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`);
  const types = tokens.map(() => TOKEN_TYPES.unused);
  for (const [token, id] of Object.entries(model.vocab)) {
    tokens[id] = token;
    types[id] = TOKEN_TYPES.normal;
  }
  for (const { content, id } of added_tokens) {
    tokens[id] = content;
    types[id] = TOKEN_TYPES.control;
  }
  return { tokens, types };
}

/** llama.cpp knows each way of splitting text by a name. A wrong one gives a model that runs and talks nonsense. */
function preTokenizerName(preTokenizer: unknown): string {
  const steps = [...JSON.stringify(preTokenizer ?? {}).matchAll(/"type":"(\w+)"/g)].map(([, type]) => type).join(" ");
  if (steps === "Sequence Digits ByteLevel") return "smollm";
  if (steps === "ByteLevel") return "gpt-2";
  throw unsupported("its tokenizer splits text in a way that the converter does not know");
}

function readJson<Value>(folder: string, file: string, schema: z.ZodType<Value>): Value {
  try {
    return schema.parse(JSON.parse(readFileSync(join(folder, file), "utf8")));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw unsupported(issue ? `${issue.path.join(".")} in ${file}: ${issue.message}` : errorMessage(error));
  }
}
