import { type Brief, briefSlots, clip, type Diagnosis, jsonIn, type Model } from "@reflexion/core";
import * as z from "zod";

const Reflection = z.object({ cause: z.string().min(1), strategy: z.string() });

/** Why the attempt in the brief failed, and what to do instead. An answer that is not JSON is used as prose. */
export async function reflect(brief: Brief, showFiles: (room: number) => string, model: Model): Promise<Diagnosis> {
  const answer = await model.ask({
    prompt: "reflect",
    slots: (room) => briefSlots(brief, room, showFiles),
    maxOutputTokens: 800,
    temperature: 0.3,
    shape: Reflection,
  });
  const { cause, strategy } = jsonIn(answer.text, Reflection) ?? { cause: answer.text, strategy: "" };
  if (cause.trim() === "") return { source: "rule", cause: "", strategy: brief.failures[0]?.suggestion ?? "" };
  return { source: "model", cause: clip(cause.trim(), 800), strategy: clip(strategy.trim(), 800) };
}
