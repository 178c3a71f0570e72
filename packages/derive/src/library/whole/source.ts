import type { Edit, Failure, Source, Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { originOf } from "../cure.ts";
import { missingBehind } from "../indirect.ts";
import { type Inquiry, languageOf } from "../inquiry.ts";
import { importsLike, repointed, usageOf, wholeImportBehind } from "./imports.ts";
import { heirsOf } from "./successors.ts";

const MOST_HEIRS = 3;

/** Adds the cures for a module that is still there, but is no longer the one function or object that it was. */
export function withWholeImports(byName: Source, inquiry: Inquiry): Source {
  return async function* (failure, files) {
    const edits = await editsFor(failure, files.workspace, inquiry);
    yield* edits.filter(({ origin }) => origin.kind === "migration");
    yield* byName(failure, files);
    yield* edits.filter(({ origin }) => origin.kind === "guess");
  };
}

async function editsFor(failure: Failure, workspace: Workspace, { ask }: Inquiry): Promise<Edit[]> {
  const language = languageOf(failure);
  const missing = language && missingBehind(failure, language, codebaseOf(workspace));
  const binding = missing && wholeImportBehind(failure, missing, codebaseOf(workspace));
  const name = language?.dialect.imports.defaultMember;
  if (!language || !binding || !name || failure.category === "deprecation") return [];

  const { local, node, path } = binding;
  const clues = { holder: local, imported: [] };
  const all = [binding, ...importsLike(binding, codebaseOf(workspace))];
  const members = [...new Set(all.flatMap((each) => usageOf(each).members))];
  const [answer] = await ask(language, [
    { kind: "name", name, holders: [path], clues, members, said: failure.message },
  ]);
  const heirs = answer ? heirsOf(binding, answer, missing.name === name) : [];
  return heirs.slice(0, MOST_HEIRS).map(({ member, mends, ...cure }) => ({
    changes: repointed([binding], member),
    place: { file: node.source.path, line: node.line },
    ...originOf(cure, path),
    everywhere: (files, paths) => repointed(importsLike(binding, codebaseOf(files), paths).filter(mends), member),
  }));
}
