import type { Tokens } from "@reflexion/core";
import type { Setting } from "../settings.ts";

export interface Message {
  prompt: string;
  maxOutputTokens: number;
  temperature: number;
  signal: AbortSignal;
}

export interface Response {
  text: string;
  cutOff: boolean;
  /** Undefined if the server did not count them. */
  tokens: Tokens | undefined;
}

/** One model behind one HTTP API. It sends each message once: all retrying happens in `remoteProvider`. */
export interface Service {
  /** For messages, such as `Groq`. */
  readonly name: string;
  /** `provider:model`, as the price list has it. */
  readonly model: string;
  readonly address: string;
  readonly key: { name: string } & Setting;
  load(): Promise<unknown>;
  send(message: Message): Promise<Response>;
  listModels(signal: AbortSignal): Promise<string[]>;
}
