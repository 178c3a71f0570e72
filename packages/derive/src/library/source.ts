import type { Edit, Failure, Node, Source, Workspace } from "@reflexion/core";
import { namesItsSubject, RULES_VERSION, replays } from "@reflexion/rewrite";
import { bindingsOf, isInImport, isSamePath } from "@reflexion/syntax";
import { type Cure, originOf } from "./cure.ts";
import { curesFor } from "./cures.ts";
import { findingFor, type Inquiry, languageOf } from "./inquiry.ts";
import { sweepBy } from "./reach.ts";
import { scatteredEdits } from "./scattered.ts";
import { blamedStatements, type Use } from "./use.ts";

/** A statement may have the word twice, on values of different types. */
const MOST_PLACES = 3;

/** The installed libraries as a source of edits. */
export function librarySource(inquiry: Inquiry): Source {
  return async function* (failure, { workspace }) {
    const finding = await findingFor(failure, workspace, inquiry);
    const language = languageOf(failure);
    if (!finding || !language) return;
    for (const cure of curesFor(finding)) {
      const byRule = await sweepBy(cure.rule, finding.use, language, inquiry.ask);
      for (const edit of editsBy(cure, finding.use, failure, workspace)) {
        yield namesItsSubject(cure.rule) ? { ...edit, everywhere: byRule } : edit;
      }
    }
    yield* await scatteredEdits(finding, failure, workspace, inquiry);
  };
}

function* editsBy(cure: Cure, use: Use, failed: Failure, workspace: Workspace): Generator<Edit> {
  const { path, question } = use;
  const node = importToRepoint(cure, use) ?? use.node;
  const isBlamed = blamedStatements(failed, node.source.project, Number.POSITIVE_INFINITY).includes(node.statement);
  const failure = isBlamed ? failed : { ...failed, file: node.source.path, line: node.line, frames: [] };
  const rewrite = { version: RULES_VERSION, before: "", after: "", rules: [cure.rule] };
  const { statement } = node;
  let left = path ? 1 : MOST_PLACES;
  for (const { lessonId, rules, ...edit } of replays([{ id: "", rewrite, failure, near: false }], failure, workspace)) {
    const { file, line } = edit.place;
    const isAtUse = isInImport(node) || (statement.line <= line && line <= statement.lastLine);
    if (file !== node.source.path || !isAtUse) continue;
    yield { ...edit, ...originOf(cure, [question.name]) };
    if (--left === 0) return;
  }
}

/** An import of an absent name may fail only where that is used. If the name stays, the import alone need change. */
function importToRepoint({ rule }: Cure, { node }: Use): Node | undefined {
  if (rule.kind !== "move" || rule.to?.path.at(-1) !== rule.from.at(-1) || !node.isVariable) return undefined;
  return bindingsOf(node).find(({ loads, member }) => member && isSamePath(loads, rule.from))?.node;
}
