import { createHash, randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../../../test/support/folders.ts";
import { serve } from "../../../../test/support/server.ts";
import { DEFAULT_MODEL, FALLBACK_MODEL, isDefaultDownloaded, keptAt } from "./catalogue.ts";
import { fromHalf, quantise, toHalf } from "./convert/numbers.ts";
import { obtainModel } from "./obtain.ts";

const WEIGHTS = randomBytes(300_000);
const QWEN = { [`${DEFAULT_MODEL.repository}/${DEFAULT_MODEL.file}`]: WEIGHTS };

/** Like Hugging Face, it answers with a hash and a redirect to storage. `send` may spoil a transfer. */
async function hub(files, send = (response, bytes) => response.end(bytes)) {
  const ranges = [];
  const url = await serve((request, response) => {
    const listed = /^\/api\/models\/(.*)\/tree\/main/.exec(request.url)?.[1];
    const names = Object.keys(files).filter((name) => name.startsWith(`${listed}/`));
    if (listed) return response.end(JSON.stringify(names.map((name) => ({ path: name.slice(listed.length + 1) }))));
    const name = request.url.replace(/^\/(?:storage\/)?|resolve\/main\//g, "");
    if (!files[name]) return response.writeHead(403).end();
    const hash = createHash("sha256").update(files[name]).digest("hex");
    if (!request.url.startsWith("/storage/")) {
      return response.writeHead(302, { location: `/storage/${name}`, "x-linked-etag": `"${hash}"` }).end();
    }
    const from = Number(/\d+/.exec(request.headers.range ?? "0")[0]);
    ranges.push(from);
    const rest = Buffer.from(files[name]).subarray(from);
    send(response.writeHead(from > 0 ? 206 : 200, { "content-length": rest.length }), rest, ranges.length);
  });
  const home = folder();
  const notices = [];
  const setting = (name) => (name === "HF_ENDPOINT" ? { value: url } : undefined);
  const obtain = (source = { kind: "default" }, controller = new AbortController(), onNotice = () => {}) =>
    obtainModel(
      source,
      { home, setting },
      {
        signal: controller.signal,
        notify(notice) {
          notices.push(notice);
          onNotice(notice);
        },
      },
    );
  return { obtain, home, ranges, notices };
}

test("the default model is downloaded once, even when two runs ask at the same time", async () => {
  const { obtain, home, ranges, notices } = await hub(QWEN);
  const [path] = await Promise.all([obtain(), obtain()]);
  expect(readFileSync(path).equals(WEIGHTS)).toBe(true);
  expect([isDefaultDownloaded(home), ranges]).toEqual([true, [0]]);
  expect(notices).toContainEqual(expect.objectContaining({ done: WEIGHTS.length, total: WEIGHTS.length }));
});

test("a cancelled download leaves no model, and the next goes on from where it stopped", async () => {
  const stallFirst = (response, bytes, count) =>
    count === 1 ? response.write(bytes.subarray(0, 1000)) : response.end(bytes);
  const { obtain, home, ranges } = await hub(QWEN, stallFirst);
  const controller = new AbortController();
  await expect(obtain(undefined, controller, () => controller.abort())).rejects.toThrow(/abort/);
  expect(isDefaultDownloaded(home)).toBe(false);
  expect(readFileSync(await obtain()).equals(WEIGHTS)).toBe(true);
  expect(ranges).toEqual([0, 1000]);
});

test("a dropped connection is retried", async () => {
  const dropFirst = (response, bytes, count) =>
    count === 1 ? response.write(bytes.subarray(0, 1000), () => response.destroy()) : response.end(bytes);
  const { obtain } = await hub(QWEN, dropFirst);
  expect(readFileSync(await obtain()).equals(WEIGHTS)).toBe(true);
});

test("a damaged download is discarded", async () => {
  const { obtain, home } = await hub(QWEN, (response, bytes) => response.end(Buffer.alloc(bytes.length)));
  await expect(obtain()).rejects.toMatchObject({ code: "download-damaged" });
  expect(readdirSync(dirname(keptAt(home, DEFAULT_MODEL)))).toEqual([]);
});

/** A Llama of one query matrix: one head of four rows, where each row's values are its number. */
function tinyLlama(repository, settings = {}) {
  const values = Float32Array.from({ length: 4 * 32 }, (_, index) => (Math.floor(index / 32) + 1) * 127);
  const header = JSON.stringify({
    "model.layers.0.self_attn.q_proj.weight": { dtype: "F32", shape: [4, 32], data_offsets: [0, 512] },
  });
  const sizes = {
    vocab_size: 2,
    max_position_embeddings: 8,
    hidden_size: 4,
    num_hidden_layers: 1,
    intermediate_size: 4,
  };
  const files = {
    "config.json": JSON.stringify({
      model_type: "llama",
      ...sizes,
      num_attention_heads: 1,
      rms_norm_eps: 1e-5,
      ...settings,
    }),
    "tokenizer.json": JSON.stringify({
      model: { type: "BPE", vocab: { a: 0, b: 1 }, merges: [] },
      added_tokens: [],
      pre_tokenizer: { type: "ByteLevel" },
    }),
    "tokenizer_config.json": "{}",
    "model.safetensors": Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
      Buffer.from(header),
      Buffer.from(values.buffer),
    ]),
  };
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${repository}/${name}`, bytes]));
}

test("where the hub refuses the default, it says so and converts the fallback", async () => {
  const { obtain, notices } = await hub(tinyLlama(FALLBACK_MODEL.repository));
  const path = await obtain();
  expect(notices[0].message).toMatch(/refused Qwen.*Taking HuggingFaceTB/);
  const gguf = readFileSync(path);
  expect(gguf.toString("latin1")).toMatch(/^GGUF[\s\S]*blk\.0\.attn_q\.weight/);
  const data = gguf.subarray(-160);
  expect([0, 1, 2, 3].map((row) => fromHalf(data.readUInt16LE(row * 34)))).toEqual([1, 3, 2, 4]);
  expect(existsSync(`${dirname(path)}/source`)).toBe(false);
});

test("another architecture is refused before its weights are fetched", async () => {
  const { obtain, ranges } = await hub(tinyLlama("some/model", { model_type: "gpt2" }));
  await expect(obtain({ kind: "hub", repository: "some/model" })).rejects.toThrow(/model_type in config.json/);
  expect(ranges).toHaveLength(1);
});

test("every finite half survives the round trip, and ties go to even", () => {
  const halves = Array.from({ length: 0x7c00 }, (_, bits) => bits);
  expect(halves.map(fromHalf).map(toHalf)).toEqual(halves);
  expect([2049, 2051].map(toHalf).map(fromHalf)).toEqual([2048, 2052]);
});

test("quantising rounds halves away from zero", () => {
  const block = quantise(Float32Array.from({ length: 32 }, (_, index) => [127, 0.5, -0.5, -2.4][index] ?? 0));
  expect([...new Int8Array(block.buffer, 2, 4)]).toEqual([127, 1, -1, -2]);
});
