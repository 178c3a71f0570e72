import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { findProgram, isWithin } from "@reflexion/files";
import type { Clue, Scene, Withheld } from "./scene.ts";

const NOT_THERE =
  /No such file|ENOENT|NotFound|not found|does not exist|(?:cannot|can't|could not|unable to|failed to) (?:find|open|read|load)|not permitted/i;
const ASKS_IF_THERE = /exists|is_?file|is_?dir/i;
const QUOTED = /(['"`])([^'"`\n]{1,500})\1/g;
const SEPARATORS = /[\s:'"`(),]+/;
const NO_SUCH_PROGRAM = /([^\s:]+): (?:command )?not found$/gm;
const MOST_SUSPECTS = 50;

/** Says of each path whether the code could see it. Under `process` the home folder has another name. */
const SCRIPT = `for path; do
  case $path in "~/"*) path=$HOME/\${path#"~/"};; esac
  if [ -e "$path" ]; then echo seen; else echo hidden; fi
done`;

/** Paths that the failure misses, that exist on this machine, and that the sandbox does not show. */
export async function withheldPaths(scene: Scene, clues: readonly Clue[]): Promise<Withheld[]> {
  const home = scene.environment.HOME ?? "/";
  const onHost = (path: string) => (path.startsWith("~/") ? join(home, path.slice(2)) : resolve(scene.cwd, path));
  const named = new Set(clues.flatMap((clue) => pathsMissedBy(clue, scene)));
  const suspects = [...named].filter((path) => existsSync(onHost(path))).slice(0, MOST_SUSPECTS);
  if (suspects.length === 0) return [];

  const isInHome = (path: string) => isWithin(path, home) && !isWithin(path, scene.origin);
  const asSeen = suspects.map((path) => (isInHome(path) ? `~/${relative(home, path)}` : path));
  const answers = (await scene.ask(SCRIPT, asSeen)).split("\n");
  const hidden = suspects.filter((_, index) => answers[index] === "hidden").map(onHost);
  return hidden.map((path) => {
    const mount = mountFor(path, scene);
    return { reason: `The check needs ${mount}.`, flags: ["--mount", mount] };
  });
}

function pathsMissedBy({ message, line }: Clue, { origin, environment }: Scene): string[] {
  if (/not a git repository/i.test(message)) return [join(origin, ".git")];
  const complaints = message.split("\n").filter((text) => NOT_THERE.test(text));
  if (complaints.length === 0) return ASKS_IF_THERE.test(line) ? quotedIn(line) : [];
  const programs = [...message.matchAll(NO_SUCH_PROGRAM)].flatMap(
    ([, name = ""]) => findProgram(name, environment.PATH) ?? [],
  );
  const words = complaints.flatMap((text) => text.split(SEPARATORS)).filter((word) => /^\.\w|\/./.test(word));
  // The error of a Unix socket, or of Rust's `File::open`, names no path.
  const paths = [...complaints.flatMap(quotedIn), ...words, ...quotedIn(line), ...programs];
  return paths.filter((path) => !path.includes("\0"));
}

function quotedIn(text: string): string[] {
  return [...text.matchAll(QUOTED)].map(([, , inner = ""]) => inner);
}

/** A link in the project is in the copy already. What it lacks is the link's target. */
function mountFor(path: string, { origin, cwd }: Scene): string {
  if (!isWithin(path, origin)) return path;
  const real = realpathSync(path);
  return isWithin(real, origin) ? relative(cwd, real) : real;
}
