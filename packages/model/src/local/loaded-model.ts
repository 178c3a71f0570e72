import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { type Answer, type Completion, type CompletionRequest, errorMessage, Problem } from "@reflexion/core";
import * as z from "zod";
import type { ModelContext } from "../settings.ts";
import type { Source } from "./catalogue.ts";
import type { Llama, LlamaModel, LlamaModule, PromptOptions, Sequence } from "./llama.ts";
import { obtainModel } from "./obtain.ts";
import type { Work } from "./once.ts";
import { type Continue, replyInForm } from "./reply-form.ts";
import { loadRuntime } from "./runtime.ts";

export interface LoadedModel {
  complete(request: CompletionRequest): Promise<Completion>;
  close(): Promise<void>;
}

interface Parts {
  runtime: LlamaModule;
  llama: Llama;
  model: LlamaModel;
  sequence: Sequence;
}

// On a CPU, length is latency: a small model reads only a few times faster than it writes.
const ROOM = 6000;
const CONTEXT_TOKENS = 4096;
const MOST_OUTPUT_TOKENS = 1024;
const MOST_JSON_TOKENS = 256;
/** A cancellation is noticed between batches. */
const BATCH_TOKENS = 128;
/** A token must be this likely, beside the best one. Without a floor, a warm sample of code wanders off. */
const LEAST_LIKELY = 0.1;
const DEFAULT_TIMEOUT_SECONDS = 900;
const SYSTEM_PROMPT = "You are a careful programmer.";

export async function loadModel(source: Source, context: ModelContext, work: Work): Promise<LoadedModel> {
  const modelPath = await obtainModel(source, context, work);
  const runtime = await loadRuntime(context, work);
  work.notify({ type: "progress", text: "loading the model" });
  const parts = await start(runtime, modelPath, work.signal).catch((error) => {
    work.signal.throwIfAborted();
    const hint = "Check that it is a whole GGUF file, and that this machine has the memory for it.";
    throw new Problem("blocked", "model-not-loaded", `${modelPath} could not be loaded: ${errorMessage(error)}`, hint);
  });
  const seconds = context.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  const nextSeed = seeds(context.seed);
  return { complete: (request) => complete(parts, request, seconds, nextSeed()), close: () => parts.llama.dispose() };
}

/** Each call has a seed of its own, or asking again would give the same reply. */
function seeds(first = randomInt(2 ** 31)): () => number {
  let next = first;
  return () => next++ % 2 ** 31;
}

async function start(runtime: LlamaModule, modelPath: string, loadSignal: AbortSignal): Promise<Parts> {
  // Left alone it takes at least four threads, and more threads than cores makes it fifty times slower.
  const maxThreads = availableParallelism();
  const llama = await runtime.getLlama({ build: "never", logLevel: "disabled", progressLogs: false, maxThreads });
  const model = await llama.loadModel({ modelPath, loadSignal });
  const context = await model.createContext({
    contextSize: Math.min(CONTEXT_TOKENS, model.trainContextSize),
    threads: Math.min(maxThreads, Math.max(2, llama.cpuMathCores)),
    batchSize: BATCH_TOKENS,
  });
  return { runtime, llama, model, sequence: context.getSequence() };
}

async function complete(parts: Parts, request: CompletionRequest, seconds: number, seed: number): Promise<Completion> {
  const maxTokens = Math.min(request.maxOutputTokens, request.shape ? MOST_JSON_TOKENS : MOST_OUTPUT_TOKENS);
  const { prompt, length } = fittingPrompt(parts, request, parts.sequence.contextSize - maxTokens);
  const tokens = { input: length, output: 0 };
  const deadline = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const signal = AbortSignal.any([request.signal, deadline]);
  const onToken = (written: number[]) => {
    tokens.output += written.length;
    request.notify({ type: "progress", text: `${tokens.output} tokens written` });
  };
  request.notify({ type: "progress", text: `reading ${length} tokens` });
  try {
    const grammar = request.shape && (await parts.llama.createGrammarForJsonSchema(z.toJSONSchema(request.shape)));
    const options = { temperature: request.temperature, minP: LEAST_LIKELY, seed, grammar, signal, onToken };
    const write: Continue = (responsePrefix, customStopTriggers, most = maxTokens) => {
      const left = Math.max(1, Math.min(most, maxTokens - tokens.output));
      return generate(parts, prompt, { ...options, responsePrefix, customStopTriggers, maxTokens: left });
    };
    return { ...(await replyInForm(request, write)), prompt, tokens };
  } catch (error) {
    request.signal.throwIfAborted();
    const cause = deadline.aborted ? `it had not finished after ${seconds} s` : errorMessage(error);
    throw new Problem(
      "provider",
      "local-model-failed",
      `The local model failed: ${cause}.`,
      "Raise --model-timeout, or choose another model.",
    );
  }
}

/** The sequence outlives the session, so the start that this prompt shares with the last one is not read again. */
async function generate(
  { runtime, sequence }: Parts,
  prompt: string,
  options: Omit<PromptOptions, "repeatPenalty" | "stopOnAbortSignal">,
): Promise<Answer> {
  const session = new runtime.LlamaChatSession({ contextSequence: sequence, systemPrompt: SYSTEM_PROMPT });
  try {
    // Code repeats its names on purpose.
    const reply = await session.promptWithMeta(prompt, { ...options, repeatPenalty: false, stopOnAbortSignal: true });
    options.signal.throwIfAborted();
    return { text: reply.responseText, cutOff: reply.stopReason === "maxTokens" };
  } finally {
    session.dispose();
  }
}

/** The largest prompt that leaves the answer its room. The margin is for the chat template. */
function fittingPrompt({ model }: Parts, request: CompletionRequest, mostTokens: number) {
  for (let room = ROOM; ; room = Math.floor(room * 0.7)) {
    const prompt = request.prompt(room);
    const { length } = model.tokenize(prompt);
    if (length + 64 <= mostTokens || room < 500) return { prompt, length };
  }
}
