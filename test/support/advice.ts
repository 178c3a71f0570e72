import { join } from "node:path";
import { filesWith } from "../../packages/core/src/index.ts";
import { diagnoseText, locator } from "../../packages/evaluator/src/index.ts";
import { languages } from "../../packages/languages/src/index.ts";
import { execute, snapshotOf } from "./sandboxes.ts";

/** Runs a check that fails, and gives the edits that a source has for any of its failures. */
export async function advised(context, sourceAt, root, command, cwd = "") {
  const asked = [];
  const run = (words, changes) => execute(context, "process", root, words, { changes, cwd });
  const source = sourceAt({
    site: { command, directory: join(root, cwd), env: process.env },
    root,
    cacheFolder: join(root, "../cache"),
    run: (words, changes) => asked.push(words) && run(words, changes),
  });
  const { workspace } = await snapshotOf(root);
  const { output } = await run(command, {});
  const failures = diagnoseText(output, { languages, workspace, locate: locator(workspace, root, cwd) });

  async function editsAt(place) {
    const failure = failures.find(({ file, line }) => `${file}:${line}` === place);
    if (!failure) throw new Error(`Nothing failed at ${place}:\n${output}`);
    const edits = [];
    for await (const edit of source(failure, filesWith({ start: workspace, changes: {} }))) edits.push(edit);
    return edits;
  }
  /** Each edit as its kind and the lines that it writes. */
  async function offersAt(place) {
    const isNew = (path) => (line) => line !== "" && !workspace.read(path).split("\n").includes(line);
    const linesOf = (changes) =>
      Object.entries(changes).flatMap(([path, text]) => text.split("\n").filter(isNew(path)));
    return (await editsAt(place)).map(({ origin, changes }) => `${origin.kind}: ${linesOf(changes).join(" | ")}`);
  }
  return { editsAt, offersAt, asked };
}
