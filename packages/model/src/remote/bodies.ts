import * as z from "zod";

// What the providers' bodies say besides the reply: errors, refusals and tool calls.

const Words = z.string().nullish().catch(undefined);
const Detail = z.object({ message: Words, code: z.unknown().optional(), type: Words, failed_generation: Words });
export type Detail = z.infer<typeof Detail>;

const Failure = z.object({
  error: z.union([
    Detail,
    z
      .string()
      .min(1)
      .transform((message): Detail => ({ message })),
  ]),
});
/** OpenRouter puts an error that arose midway in the choice, and Gemini wraps its errors in a list. */
const Failures = z.union([
  Failure.transform((failure) => [failure]),
  z.object({ choices: z.array(Failure).min(1) }).transform(({ choices }) => choices),
  z.array(Failure),
]);

export function errorIn(body: unknown, status: number): Detail | undefined {
  const nested = Failures.safeParse(body).data?.[0]?.error;
  if (nested?.message || nested?.code) return nested;
  if (status < 400) return undefined;
  // A gateway answers with a page or a line of text, and vLLM's error is the whole body.
  if (typeof body === "string")
    return {
      message: body
        .slice(0, 2000)
        .replace(/(?:<[^<>]*>|\s)+/g, " ")
        .trim(),
    };
  return Detail.safeParse(body).data;
}

const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const Part = z.looseObject({ type: Words, refusal: Words });
const Message = z
  .object({ refusal: Words, tool_calls: listOf(z.unknown()) })
  .optional()
  .catch(undefined);

/** Chat Completions has `choices`, the Responses API `output`, Anthropic `content` and Ollama `message`. */
const Reply = z.object({
  choices: listOf(z.object({ finish_reason: Words, message: Message })),
  output: listOf(Part.extend({ content: listOf(Part) })),
  incomplete_details: z.object({ reason: Words }).optional().catch(undefined),
  content: listOf(Part),
  stop_reason: Words,
  message: Message,
  done_reason: Words,
});

const OUT_OF_ROOM = ["length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"];
const REFUSED = ["refusal", "content_filter"];

export interface Ending {
  cutOff: boolean;
  /** The model's words, which may be none. */
  refusal: string | undefined;
  toolCall: string | undefined;
}

export function endingIn(body: unknown): Ending {
  const reply = Reply.safeParse(body).data ?? Reply.parse({});
  const [choice] = reply.choices;
  const message = choice?.message ?? reply.message;
  const parts = [...reply.content, ...reply.output, ...reply.output.flatMap(({ content }) => content)];
  const reason = choice?.finish_reason ?? reply.stop_reason ?? reply.done_reason ?? reply.incomplete_details?.reason;
  const words = message?.refusal || parts.find(({ refusal }) => refusal)?.refusal;
  const call = message?.tool_calls[0] ?? parts.find(({ type }) => type === "tool_use" || type === "function_call");
  return {
    cutOff: OUT_OF_ROOM.includes(reason ?? ""),
    refusal: words || (REFUSED.includes(reason ?? "") ? "" : undefined),
    toolCall: call === undefined ? undefined : JSON.stringify(call),
  };
}
