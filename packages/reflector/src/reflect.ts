import {
  type Brief,
  briefSlots,
  clip,
  type Diagnosis,
  jsonIn,
  type Model,
  NO_LOOKING,
  type RunEvent,
  requestIn,
} from "@reflexion/core";
import * as z from "zod";

const Reflection = z.object({ cause: z.string().min(1), strategy: z.string() });
const Requests = z.object({ requests: z.array(z.string()).min(1) });
/** A provider that holds the model to a shape leaves it no other place for requests. */
const ReflectionOrRequests = z.object({ cause: z.string(), strategy: z.string(), requests: z.array(z.string()) });

/** Why the attempt in the brief failed, and what to do instead. An answer that is not JSON is used as prose. */
export async function* reflect(
  brief: Brief,
  showFiles: (room: number, read?: string) => string,
  model: Model,
): AsyncGenerator<RunEvent, Diagnosis> {
  const looking = model.isSmall ? undefined : brief.looking;
  const { text } = yield* (looking ?? NO_LOOKING).ask(model, {
    prompt: "reflect",
    slots: (room, read) => briefSlots(brief, room, (left) => showFiles(left, read)),
    maxOutputTokens: 800,
    temperature: 0.3,
    shape: looking ? ReflectionOrRequests : Reflection,
    askingIn: (reply) =>
      jsonIn(reply, Requests)?.requests.join("\n") ?? (jsonIn(reply, Reflection) ? undefined : reply),
    requestsGo: 'in a JSON list named "requests", which is otherwise empty',
  });
  const isUnanswered = jsonIn(text, Requests) !== undefined || requestIn(text.split("\n", 1).join("")) !== undefined;
  const { cause, strategy } = jsonIn(text, Reflection) ?? { cause: isUnanswered ? "" : text, strategy: "" };
  if (cause.trim() === "") return { source: "rule", cause: "", strategy: brief.failures[0]?.suggestion ?? "" };
  return { source: "model", cause: clip(cause.trim(), 800), strategy: clip(strategy.trim(), 800) };
}
