// Code that loads a module without being an import is mended as the import that stands in for it, alone in its file.

import type { Edit, Failure, Files, Language, Source, StandIn, Sweep, Workspace } from "@reflexion/core";
import { filesWith, withChanges } from "@reflexion/core";
import { codebaseOf, dialectOf, isGuarded } from "@reflexion/syntax";
import { languageOf } from "./inquiry.ts";

export function withStandIns(source: Source): Source {
  return async function* (failure, files) {
    const language = languageOf(failure);
    if (!language?.standInsIn) return yield* source(failure, files);
    const blamed = standInsAt(failure.file ?? "", files.workspace, language).filter((each) => isBlamed(each, failure));
    const offers = [...blamed.map((each) => editsThrough(each, source, failure, files)), source(failure, files)];
    for (const edits of offers) {
      for await (const edit of edits) yield { ...edit, everywhere: widened(edit, language) };
    }
  };
}

function standInsAt(path: string, workspace: Workspace, { standInsIn }: Language): StandIn[] {
  const file = codebaseOf(workspace).source(path);
  return (file && standInsIn?.(file)) ?? [];
}

function isBlamed({ node }: StandIn, { line }: Failure): boolean {
  return line !== null && node.line <= line && line <= node.lastLine;
}

async function* editsThrough(standIn: StandIn, source: Source, failure: Failure, files: Files): AsyncIterable<Edit> {
  const { path, text } = standIn.node.source;
  const alone = filesWith(files, { [path]: standIn.text });
  for await (const edit of source({ ...failure, line: 1, frames: [] }, alone)) {
    const mended = restored(text, standIn, edit, edit.changes[path]);
    const place = { file: path, line: standIn.node.line };
    if (mended !== text) yield { ...edit, changes: { [path]: mended }, place };
  }
}

function widened(edit: Edit, language: Language): Sweep | undefined {
  const { everywhere, origin } = edit;
  if (!everywhere) return undefined;
  const mentionsIt = (text = "") => origin.gone.some((name) => text.includes(name));
  return (start, paths = start.paths) => {
    const changes = { ...everywhere(start, paths) };
    const workspace = withChanges(start, { ...changes });
    for (const path of paths.filter(
      (each) => dialectOf(each) === language.dialect && mentionsIt(workspace.read(each)),
    )) {
      const due = standInsAt(path, workspace, language).filter(
        ({ node, text }) => mentionsIt(text) && !isGuarded(node),
      );
      const swept = ({ text }: StandIn) => everywhere(withChanges(workspace, { [path]: text }), [path])[path];
      const before = workspace.read(path) ?? "";
      const after = due.reduceRight((text, each) => restored(text, each, edit, swept(each)), before);
      if (after !== before) changes[path] = after;
    }
    return changes;
  };
}

/** The file's text with what the stand-in has become, or as it is if the code cannot follow. */
function restored(
  text: string,
  { node, isOfWholeModule, restore }: StandIn,
  { move }: Edit,
  mended?: string | null,
): string {
  const canFollow = mended && (!isOfWholeModule || move?.to.length === 1);
  const code = canFollow ? restore(mended.trim()) : undefined;
  return code === undefined ? text : text.slice(0, node.start) + code + text.slice(node.end);
}
