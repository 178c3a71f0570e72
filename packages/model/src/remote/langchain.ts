import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import type { ModelContext } from "../settings.ts";
import type { Message, Response } from "./service.ts";

/** How the providers say that the model ran out of room. */
const OUT_OF_ROOM = ["length", "max_tokens", "model_context_window_exceeded"];

/** One request through a LangChain chat model. */
export async function generate(
  chat: BaseChatModel,
  { prompt, signal }: Message,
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
  const about = { ...message.response_metadata, ...generation?.generationInfo };
  const { input_tokens: input, output_tokens: output = 0 } = message.usage_metadata ?? {};
  return {
    text: message.text,
    cutOff: [about.finish_reason, about.stop_reason, about.done_reason].some((why) => OUT_OF_ROOM.includes(`${why}`)),
    tokens: input ? { input, output } : undefined,
  };
}
