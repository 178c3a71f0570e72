import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { ChatOpenAICompletions, type ChatOpenAIFields, ChatOpenAIResponses } from "@langchain/openai";
import { EFFORT, type Message } from "./service.ts";

/** How one model wants to be asked. */
export interface Manner {
  api: "chat" | "responses";
  limitName: "max_tokens" | "max_completion_tokens";
  takesEffort: boolean;
}

/** LangChain names the limit by a list of the models that it knows, and overwrites any other choice. */
class ChatAsTold extends ChatOpenAICompletions {
  override invocationParams(...given: Parameters<ChatOpenAICompletions["invocationParams"]>) {
    return { ...super.invocationParams(...given), ...this.modelKwargs };
  }
}

export function chatFor(
  fields: ChatOpenAIFields,
  { maxOutputTokens, temperature }: Message,
  manner: Manner,
): BaseChatModel {
  const effort = manner.takesEffort ? EFFORT : undefined;
  if (manner.api === "chat") {
    const modelKwargs = { [manner.limitName]: maxOutputTokens, reasoning_effort: effort };
    return new ChatAsTold({ ...fields, temperature, modelKwargs });
  }
  // This API keeps every prompt and reply unless it is told not to.
  const modelKwargs = { store: false, reasoning: effort && { effort } };
  return new ChatOpenAIResponses({ ...fields, temperature, maxTokens: maxOutputTokens, modelKwargs });
}
