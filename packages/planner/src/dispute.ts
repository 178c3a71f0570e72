import { clip, type Failure, fenced, jsonIn, type Model } from "@reflexion/core";
import * as z from "zod";

const Ruling = z.object({ reason: z.string().catch(""), wrong: z.boolean() });

/** Whether a generated assertion is wrong. The model sees the task and not the code, so it cannot just side with the code. */
export async function dispute(
  task: { goal: string; hint: string | null },
  assertion: string,
  failure: Failure,
  model: Model,
): Promise<z.infer<typeof Ruling>> {
  const answer = await model.ask({
    prompt: "dispute",
    slots: (room) => ({
      goal: clip(task.goal, room * 0.6),
      hint: clip(task.hint ?? "", room * 0.1),
      assertion: fenced(assertion),
      failure: fenced(clip(`${failure.type}: ${failure.message}`, room * 0.15)),
    }),
    maxOutputTokens: 600,
    temperature: 0,
    shape: Ruling,
  });
  return jsonIn(answer.text, Ruling) ?? { wrong: false, reason: "no clear ruling" };
}
