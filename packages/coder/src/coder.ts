import {
  type Brief,
  briefSlots,
  type Language,
  languageOfFile,
  type Model,
  type PromptName,
  type Proposal,
  type Proposer,
} from "@reflexion/core";
import { applyReply } from "./apply.ts";
import { readReply } from "./reply.ts";
import { type ShownFiles, showFiles } from "./show-files.ts";
import { REPAIR_LEAD, simplified } from "./small-model.ts";

const MAX_OUTPUT_TOKENS = 3000;

/** Proposes one candidate for each brief, from one call to the model. */
export function coder(model: Model, languages: readonly Language[]): Proposer {
  return async function* (given) {
    const brief = model.isSmall ? simplified(given) : given;
    const language = brief.target ? languageName(brief.target, languages) : undefined;
    const prompt = promptFor(brief, model);
    // The prompt may be built more than once, each time smaller. The last is what the model saw.
    let seen: ShownFiles = { text: "", whole: [] };
    const show = (room: number) => {
      seen = showFiles(brief, room);
      return seen.text;
    };
    const answer = await model.ask({
      prompt,
      slots: (room) => ({ ...briefSlots(brief, room, show), target: brief.target ?? "", language: language ?? "" }),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      temperature: brief.wantsVariety ? 0.8 : 0.2,
      codeIn: language,
      lead: prompt === "repair-file" ? REPAIR_LEAD : undefined,
    });
    yield answer.cutOff ? cutOff() : proposalFrom(answer.text, brief, seen, given.target !== null);
  };
}

function promptFor({ target, workspace }: Brief, { isSmall }: Model): PromptName {
  if (target === null) return "repair";
  if (!workspace.has(target)) return "write";
  return isSmall ? "repair-file" : "repair";
}

/** A document such as solution.json goes by its extension. */
function languageName(path: string, languages: readonly Language[]): string | undefined {
  return languageOfFile(languages, path)?.name ?? /\.(\w+)$/.exec(path)?.[1];
}

function cutOff(): Proposal {
  return { kind: "unusable", reason: "It was cut off. Be brief, and change only the lines that matter.", paths: [] };
}

function proposalFrom(text: string, brief: Brief, seen: ShownFiles, isNewProgram: boolean): Proposal {
  const reply = readReply(text, brief.workspace.paths);
  const { cause } = reply;
  const wasSeen = (path: string, part: string) => seen.whole.includes(path) || seen.text.includes(part.trim());
  const outcome = applyReply(reply, { ...brief, wasSeen, isNewProgram });
  if ("reason" in outcome) return { kind: "unusable", ...outcome };
  return { kind: "changes", changes: outcome.changes, cause };
}
