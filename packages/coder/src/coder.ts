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
import { applyBlocks } from "./apply.ts";
import { isSettings } from "./paths.ts";
import { readReply } from "./reply.ts";
import { showFiles } from "./show-files.ts";

const MAX_OUTPUT_TOKENS = 3000;
/** In characters. A small model is shown such a file whole, and can write it back within its output. */
const LONGEST_REWRITE = 2000;

/** Proposes one candidate for each brief, from one call to the model. */
export function coder(model: Model, languages: readonly Language[]): Proposer {
  return async function* (given) {
    const brief = model.isSmall ? { ...given, target: given.target ?? fileToRewrite(given) } : given;
    const language = brief.target ? languageName(brief.target, languages) : undefined;
    // The prompt may be built more than once, each time smaller. The last is what the model saw.
    let seenWhole: string[] = [];
    const show = (room: number) => {
      const shown = showFiles(brief, room);
      seenWhole = shown.whole;
      return shown.text;
    };
    const answer = await model.ask({
      prompt: promptFor(brief, model),
      slots: (room) => ({ ...briefSlots(brief, room, show), target: brief.target ?? "", language: language ?? "" }),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      temperature: brief.wantsVariety ? 0.8 : 0.2,
      codeIn: language,
    });
    yield answer.cutOff ? cutOff() : proposalFrom(answer.text, brief, seenWhole);
  };
}

function promptFor({ target, workspace }: Brief, { isSmall }: Model): PromptName {
  if (target === null) return "repair";
  if (!workspace.has(target)) return "write";
  return isSmall ? "repair-file" : "repair";
}

/** A small model rambles when it may choose files and forms. So where one short file is plainly at fault, it gets that. */
function fileToRewrite({ focus, guard, failures, workspace }: Brief): string | null {
  const editable = focus.map(({ path }) => path).filter((path) => !guard.isProtected(path));
  const code = editable.filter((path) => !isSettings(path));
  const path = code.find((each) => each === failures[0]?.file) ?? (code.length === 1 ? code[0] : undefined);
  return path && (workspace.read(path) ?? "").length <= LONGEST_REWRITE ? path : null;
}

/** A document such as solution.json goes by its extension. */
function languageName(path: string, languages: readonly Language[]): string | undefined {
  return languageOfFile(languages, path)?.name ?? /\.(\w+)$/.exec(path)?.[1];
}

function cutOff(): Proposal {
  return { kind: "unusable", reason: "It was cut off. Be brief, and change only the lines that matter.", paths: [] };
}

function proposalFrom(text: string, brief: Brief, seenWhole: readonly string[]): Proposal {
  const { cause, blocks } = readReply(text, brief.workspace.paths);
  const outcome = applyBlocks(blocks, brief, seenWhole);
  if ("reason" in outcome) return { kind: "unusable", ...outcome };
  return { kind: "changes", changes: outcome.changes, cause, source: "model", lessons: [] };
}
