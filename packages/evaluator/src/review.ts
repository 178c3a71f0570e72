import {
  type Brief,
  briefSlots,
  Categorisation,
  Category,
  clip,
  type Failure,
  fenced,
  jsonIn,
  type Model,
  Review,
} from "@reflexion/core";
import { failureOf } from "./failures.ts";
import { REMEDIES } from "./remedies.ts";

/** Whether passing code does what the task asked, or only what the tests ask. Undefined if the answer says neither. */
export async function review(
  brief: Brief,
  diff: string,
  showFiles: (room: number) => string,
  model: Model,
): Promise<Review | undefined> {
  const answer = await model.ask({
    prompt: "review",
    slots(room) {
      const change = fenced(clip(diff, room * 0.5), "diff");
      return { ...briefSlots(brief, room - change.length, showFiles), diff: change };
    },
    maxOutputTokens: 600,
    temperature: 0,
    shape: Review,
  });
  return jsonIn(answer.text, Review);
}

/** A veto, as the failure that the next attempt has to mend. */
export function vetoFailure(reason: string): Failure {
  const message = `The check passes, but the review rejected the change: ${reason}`;
  const suggestion = "Solve the task in general, not only for the tests' inputs.";
  const error = { type: "ReviewVeto", message, frames: [], test: null, output: message };
  return failureOf(error, { category: "logic", identity: "symptom", suggestion }, null);
}

/** A failure that the rules call unknown, with the category that the model gives it. */
export async function categorise(failure: Failure, model: Model): Promise<Failure> {
  const answer = await model.ask({
    prompt: "categorise",
    slots: (room) => ({
      failure: fenced(clip(`${failure.type}: ${failure.message}`, Math.min(room, 2000))),
      categories: Category.options.join(", "),
    }),
    maxOutputTokens: 300,
    temperature: 0,
    shape: Categorisation,
  });
  const category = jsonIn(answer.text, Categorisation)?.category ?? Category.safeParse(answer.text.trim()).data;
  return category ? { ...failure, category, suggestion: REMEDIES[category] } : failure;
}
