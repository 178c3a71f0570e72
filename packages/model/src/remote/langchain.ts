import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import type { ModelContext } from "../settings.ts";
import type { Message, Response } from "./service.ts";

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
  const usage = AIMessage.isInstance(message) ? message.usage_metadata : undefined;
  return {
    text: generation?.text ?? "",
    cutOff: generation?.generationInfo?.finish_reason === "length",
    tokens: usage && { input: usage.input_tokens, output: usage.output_tokens },
  };
}
