import {
  type Brief,
  briefSlots,
  type Language,
  languageOfFile,
  type Model,
  NO_LOOKING,
  type PromptName,
  type Proposal,
  type Proposer,
  requestIn,
} from "@reflexion/core";
import { applyReply, type Context, chooseBlocks, holdsRequests } from "./apply.ts";
import { hasEdits } from "./markers.ts";
import { underItsName } from "./new-program.ts";
import { type Block, readReply } from "./reply.ts";
import { type ShownFiles, showFiles } from "./show-files.ts";
import { REPAIR_LEAD, simplified } from "./small-model.ts";

const MAX_OUTPUT_TOKENS = 3000;
const SEVERAL_FILES =
  "If the task or its tests call for other files, as a package does, give each one's path and then its block.";

/** Proposes one candidate for each brief: from one call to the model, unless it asks to see more. */
export function coder(model: Model, languages: readonly Language[]): Proposer {
  return async function* (given) {
    const brief = model.isSmall ? simplified(given) : given;
    const language = brief.target ? languageName(brief.target, languages) : undefined;
    const prompt = promptFor(brief, model);
    const ownSlots = {
      target: brief.target ?? "",
      language: language ?? "",
      outdated: brief.outdatedTests?.join(", ") ?? "",
      several: !model.isSmall && languageOfFile(languages, brief.target ?? "") ? SEVERAL_FILES : "",
    };
    // The prompt may be built more than once, each time smaller. The last is what the model saw.
    let seen: ShownFiles = { text: "", whole: [] };
    const show = (room: number, read?: string) => {
      seen = showFiles(brief, room, read);
      return seen.text;
    };
    const asking = (brief.looking ?? NO_LOOKING).ask(model, {
      prompt,
      slots: (room, read) => ({ ...briefSlots(brief, room, (left) => show(left, read)), ...ownSlots }),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      temperature: brief.wantsVariety ? 0.8 : 0.2,
      codeIn: language,
      lead: prompt === "repair-file" ? REPAIR_LEAD : undefined,
      askingIn: (text) => askingIn(text, brief),
    });
    let next = await asking.next();
    for (; !next.done; next = await asking.next()) yield { kind: "news", event: next.value };

    const { text, cutOff: isCutOff, read } = next.value;
    // Lines that were picked out of a file were shown with their secrets hidden.
    const wasSeen = (path: string, part: string) =>
      seen.whole.includes(path) ||
      [part, brief.hide?.(part) ?? part].some((form) => `${seen.text}\n${read}`.includes(form.trim()));
    yield isCutOff ? cutOff() : proposalFrom(text, { ...brief, wasSeen, isNewProgram: given.target !== null });
  };
}

function promptFor({ target, workspace, guard }: Brief, { isSmall }: Model): PromptName {
  if (target === null) return "repair";
  if (!workspace.has(target)) return workspace.paths.every(guard.isProtected) ? "write" : "repair";
  return isSmall ? "repair-file" : "repair";
}

/** Code for a named file is an answer, whatever else the reply asks. Other code beside a request only illustrates it. */
function askingIn(text: string, brief: Brief): string | undefined {
  const { blocks, prose } = readReply(text, brief.workspace.paths);
  const isAsked = prose.split("\n").some(requestIn);
  const isAnswer = (block: Block) => !isAsked || block.path !== undefined || hasEdits(block.body);
  if (chooseBlocks(blocks, brief).some(isAnswer)) return undefined;
  return [prose, ...blocks.filter(holdsRequests).map(({ body }) => body)].join("\n");
}

/** A document such as solution.json goes by its extension. */
function languageName(path: string, languages: readonly Language[]): string | undefined {
  return languageOfFile(languages, path)?.name ?? /\.(\w+)$/.exec(path)?.[1];
}

function cutOff(): Proposal {
  return { kind: "unusable", reason: "It was cut off. Be brief, and change only the lines that matter.", paths: [] };
}

function proposalFrom(text: string, context: Brief & Context): Proposal {
  const reply = readReply(text, context.workspace.paths);
  const outcome = applyReply(reply, context);
  if ("reason" in outcome) return { kind: "unusable", ...outcome };
  const changes = context.isNewProgram ? underItsName(outcome.changes, context) : outcome.changes;
  return { kind: "changes", changes, cause: reply.cause };
}
