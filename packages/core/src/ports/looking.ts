import type { RunEvent } from "../events.ts";
import type { Answer, Model, Question } from "./model.ts";

/** Lets a role read more than its prompt holds. It is made for one role and one set of files. */
export interface Looking {
  /** Asks, and answers the model's requests, until its reply is something else. */
  ask(model: Model, inquiry: Inquiry): AsyncGenerator<RunEvent, Answer & { read: string }>;
}

/** A question whose `files` slot is to hold what was read too, and whose `looking` slot says how to ask. */
export interface Inquiry extends Question {
  /** `read` is what has been read, which the slots need not repeat. */
  slots(room: number, read?: string): Record<string, string>;
  /** The words of a reply in which to look for requests. Undefined for one that answers the question. */
  askingIn(reply: string): string | undefined;
  /** Where requests go, if they are not the whole reply. */
  requestsGo?: string;
}

export interface Request {
  verb: "READ" | "FIND";
  /** A path, a name or some text. */
  object: string;
}

const LONGEST_REQUEST = 400;
const REQUEST = /^(?:[-*>] +|\d+[.)] +)?(\*\*|`|)(READ|FIND)(:?\*\*:?|:|) +(.+)$/;

/** The request that a line makes, however it is decorated. */
export function requestIn(line: string): Request | undefined {
  const [, opening = "", verb, closing = "", rest = ""] = REQUEST.exec(line.trim().slice(0, LONGEST_REQUEST)) ?? [];
  const isOpen = opening !== "" && !closing.includes(opening) && rest.endsWith(opening);
  const object = (isOpen ? rest.slice(0, -opening.length) : rest).replace(/^([`"'])((?:(?!\1).)+)\1$/, "$2");
  return verb === "READ" || verb === "FIND" ? { verb, object } : undefined;
}

/** For a role that is given no way to look. */
export const NO_LOOKING: Looking = {
  async *ask(model, { askingIn, requestsGo, slots, ...question }) {
    return { ...(await model.ask({ ...question, slots: (room) => ({ ...slots(room), looking: "" }) })), read: "" };
  },
};
