import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Consultation, Execution, Files, ToolQuestion, Workshop } from "@reflexion/core";
import { foldersUp } from "@reflexion/files";
import { wordsOf } from "@reflexion/languages";
import { codebaseOf } from "@reflexion/syntax";

/** A compiler may first have to build a project's dependencies. The check's own limit holds too. */
const MOST_SECONDS = 600;
/** An answer can be megabytes long, and the search seldom goes back far. */
const MOST_ANSWERS = 64;

/** Opens consultations that share one memory of what the tools have answered. */
export function consultationsAt(workshop: Workshop): (files: Files, blamed: string) => Consultation {
  const { root, site } = workshop;
  const cwd = posix.relative(root, site.directory);
  const check = { command: site.command, words: wordsOf({ command: typedAs(site.command), cwd }, root) };
  const answers = new Map<string, Promise<Execution>>();

  function ask({ command, helpers = {}, isLasting }: ToolQuestion, { changes }: Files): Promise<Execution> {
    const key = createHash("sha256")
      .update(JSON.stringify([command, isLasting || Object.entries(changes).sort()]))
      .digest("hex");
    const placed = Object.entries(helpers).map(([path, text]) => [posix.join(cwd, path), text]);
    const answer =
      answers.get(key) ?? workshop.run(command, { ...changes, ...Object.fromEntries(placed) }, MOST_SECONDS);
    answers.delete(key);
    answers.set(key, answer);
    for (const old of [...answers.keys()].slice(0, -MOST_ANSWERS)) answers.delete(old);
    return answer;
  }

  return (files, blamed) => {
    // A tool names files from where it was started, or from the top of the package that holds the blamed file.
    const bases = [site.directory, ...foldersUp(posix.dirname(posix.join(root, blamed))).reverse()];
    const readingsOf = (printed: string) => bases.map((base) => posix.relative(root, posix.resolve(base, printed)));
    return {
      codebase: codebaseOf(files.workspace),
      check,
      directory: site.directory,
      root,
      ask: (question) => ask(question, files),
      locate: (printed) => readingsOf(printed).find((path) => files.workspace.has(path)),
    };
  };
}

/** A check that was given as one line is run by a shell. */
function typedAs(command: readonly string[]): string[] {
  const [program = "", option, ...line] = command;
  return posix.basename(program) === "sh" && option === "-c" && line.length === 1 ? line : [...command];
}
