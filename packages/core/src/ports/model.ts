import type * as z from "zod";
import type { Notify, Tokens } from "../events.ts";

/** The files in prompts/, one for each kind of call. */
export type PromptName =
  "plan" | "write-tests" | "write" | "repair" | "repair-file" | "reflect" | "review" | "categorise" | "dispute";

export interface Question {
  prompt: PromptName;
  /** The prompt's slots, within about `room` characters. Called again with less room if the prompt is too large. */
  slots(room: number): Record<string, string>;
  /**
   * The characters wanted beyond the usual room, for what the role has read. They are granted as far as the model's
   * context, the user's limit and the run's budget allow, so only `room` says how many were.
   */
  extraRoom?: number;
  /** What the answer usually needs. One that is cut off is asked for again with more. */
  maxOutputTokens: number;
  temperature: number;
  /** Set when the answer is one code block in this language. A provider that can will start the block itself. */
  codeIn?: string;
  /** The first words of a sentence that comes before that block. */
  lead?: string;
  /** The first characters in that block. */
  codeStart?: string;
  /** Set when the answer should be JSON of this shape. A provider that can will hold the model to it. */
  shape?: z.ZodType;
}

export interface Answer {
  /** Without any reasoning that the model wrote first. */
  text: string;
  /** The model ran out of room before it finished. */
  cutOff: boolean;
}

/** A model, as a role sees it. Templates, redaction, retries and accounting all happen behind this. */
export interface Model {
  /** A model that runs on a laptop, and follows only the simplest form of reply. */
  readonly isSmall?: boolean;
  ask(question: Question): Promise<Answer>;
}

/** The most tokens that the user allows one prompt and one reply. */
export interface SizeLimits {
  context?: number;
  replyTokens?: number;
}

export interface CompletionRequest extends Omit<Question, "prompt" | "slots"> {
  /** The request keeps to these already. They tell a provider the size of a model that it does not know. */
  limits?: SizeLimits;
  /** Set after a reply was cut off. The prompt gives way to an answer of this size. */
  leastOutputTokens?: number;
  prompt(room: number): string;
  signal: AbortSignal;
  /** Fires when the answer is no longer needed. A request that has gone out is seen through, so that it is counted. */
  unwanted?: AbortSignal;
  notify: Notify;
}

export interface Completion extends Answer {
  /** The prompt as it was finally sent. */
  prompt: string;
  tokens: Tokens;
  /** The limit that the reply had, and the highest that it could have. Unset if asking again would not help. */
  outputLimit?: { given: number; most: number };
  /** Set when the model declined to answer: its words, or the provider's. */
  refusal?: string;
  /** The model called a tool, though it was offered none. The text is that call, and no answer. */
  isToolCall?: boolean;
}

/** A model, as the engine sees it. It retries what is worth retrying, and throws a Problem for the rest. */
export interface Provider {
  readonly spec: string;
  readonly isSmall?: boolean;
  /** What to add to a reply's limit, for a model whose reasoning counts towards it. */
  readonly reasoningTokens?: number;
  /** Starts loading libraries, so that this overlaps the first check. It sends and downloads nothing. */
  warmUp(): void;
  complete(request: CompletionRequest): Promise<Completion>;
  close(): Promise<void>;
}

/** The JSON object in an answer, if it holds the one asked for. Models wrap it in fences and prose. */
export function jsonIn<Value>(answer: string, schema: z.ZodType<Value>): Value | undefined {
  const json = answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1);
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
