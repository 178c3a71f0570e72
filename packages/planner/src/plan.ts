import { type Brief, briefSlots, clip, jsonIn, type Model } from "@reflexion/core";
import * as z from "zod";

const Plan = z.object({ steps: z.array(z.string()).min(1) });

/** A short plan for a new program, or for a fresh start. An answer that is not the JSON asked for is used as prose. */
export async function plan(brief: Brief, showFiles: (room: number) => string, model: Model): Promise<string> {
  const answer = await model.ask({
    prompt: "plan",
    slots: (room) => briefSlots(brief, room, showFiles),
    maxOutputTokens: 800,
    temperature: brief.wantsVariety ? 0.8 : 0.2,
    shape: Plan,
  });
  const steps = jsonIn(answer.text, Plan)?.steps.map((step) => `- ${step.replace(/^\d+\. /, "")}`);
  return clip(steps?.join("\n") ?? answer.text.trim(), 1200);
}
