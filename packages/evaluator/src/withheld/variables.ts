import { statSync } from "node:fs";
import { join, relative } from "node:path";
import { type Clue, isWordIn, type Scene, type Withheld } from "./scene.ts";

const SPEAKS_OF_A_SETTING =
  /\benv|variable|\bset\b|\bunset\b|missing|required|undefined|not (?:defined|found|present)/i;
/** As in `os.environ[…]`, `process.env.…`, `os.Getenv(…)` and `env::var(…)`. */
const READS_A_VARIABLE = /environ|getenv|\benv\b|LookupEnv/i;
/** `os.environ.get("A", "b")` and `process.env.A ?? "b"` do without it. */
const HAS_A_DEFAULT = /(?:get|getenv)\(\s*["']\w+["']\s*,|\?\?|\|\||\) or |unwrap_or/;
const ENV_FILES = [".env", ".env.local", ".env.test"];

/** Variables that the failure names, that the user has, and that the code did not get. */
export async function withheldVariables(scene: Scene, clues: readonly Clue[]): Promise<Withheld[]> {
  const sources = [
    { names: Object.keys(scene.environment), flags: (name: string) => ["--env", name] },
    ...envFiles(scene).map((file) => ({
      names: scene.machine.variablesIn(file),
      flags: () => ["--env-file", relative(scene.cwd, file)],
    })),
  ];
  const isMissed = (name: string) => /^[A-Z_]\w{2,}$/.test(name) && clues.some((clue) => misses(clue, name));
  const suspects = [...new Set(sources.flatMap(({ names }) => names))].filter(isMissed);
  if (suspects.length === 0) return [];

  const script = 'for name; do printenv "$name" > /dev/null || echo "$name"; done';
  const absent = (await scene.ask(script, suspects)).split("\n");
  return absent.flatMap((name) => {
    const source = sources.find(({ names }) => names.includes(name));
    return source ? [{ reason: `The check needs the variable ${name}.`, flags: source.flags(name) }] : [];
  });
}

function misses({ message, line, report }: Clue, name: string): boolean {
  if (isWordIn(name, line) && READS_A_VARIABLE.test(line) && !HAS_A_DEFAULT.test(line)) return true;
  // pydantic's settings go by the field's name.
  if (message.includes(`\n${name.toLowerCase()}\n`)) return /Settings|Config/.test(message) && /required/.test(message);
  const isFailedLookUp = message.startsWith("KeyError") && /environ|frozen os|\/os\.py/.test(report);
  const saying = message.split("\n").filter((text) => isWordIn(name, text) && !HAS_A_DEFAULT.test(text));
  return saying.some((text) => isFailedLookUp || SPEAKS_OF_A_SETTING.test(text));
}

function envFiles({ cwd, origin }: Scene): string[] {
  const files = [...new Set([cwd, origin])].flatMap((folder) => ENV_FILES.map((name) => join(folder, name)));
  return files.filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}
