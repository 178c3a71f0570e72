import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import type { ModelContext } from "../settings.ts";
import type { Response } from "./service.ts";

/** One request through a LangChain chat model. */
export async function generate(
  chat: BaseChatModel,
  prompt: string,
  signal: AbortSignal,
  context: ModelContext,
): Promise<Response> {
  const messages = [new HumanMessage(prompt)];
  // `generate` uploads every prompt whenever a LangSmith variable happens to be set. `_generate` has no callbacks.
  const [generation] =
    context.setting("REFLEXION_TRACING")?.value === "on"
      ? ((await chat.generate([messages], { signal })).generations[0] ?? [])
      : (await chat._generate(messages, { signal })).generations;

  const message = generation && "message" in generation ? generation.message : undefined;
  if (!AIMessage.isInstance(message)) throw new Error("the answer held no reply");
  const { input_tokens: input, output_tokens: output = 0 } = message.usage_metadata ?? {};
  return {
    text: textOf(message),
    tokens: input ? { input, output } : undefined,
  };
}

/** As the server sent it. The message's own `text` cuts `<think>` tags out of Groq's replies, even inside code. */
function textOf({ content }: AIMessage): string {
  if (typeof content === "string") return content;
  return content.map((block) => (block.type === "text" ? String(block.text) : "")).join("");
}
