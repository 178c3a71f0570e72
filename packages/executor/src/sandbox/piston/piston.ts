import { type Ending, type Grants, Problem, type Sandbox } from "@reflexion/core";
import { limitsOf } from "../layout.ts";
import { mapTexts } from "../process.ts";
import { execute, listRuntimes, type PistonServer, type Runtimes, type Stage, type Submission } from "./client.ts";
import { programOf } from "./program.ts";

/** Where Piston's versions put a job's files. */
const JOB_FOLDER = /\/box\/submission|\/piston\/jobs\/[\w-]+/g;

/** A Piston server, which is sent each program with its files. Asking for its runtimes is the self-test. */
export async function pistonSandbox(server: PistonServer, grants: Grants): Promise<Sandbox> {
  const runtimes = await listRuntimes(server);
  return {
    isolation: "piston",
    grants,
    async run(request) {
      const startedAt = performance.now();
      const program = programOf(request);
      const { seconds, memoryMib } = limitsOf(request, grants);
      const limits = { run_timeout: Math.ceil(seconds * 1000), run_memory_limit: memoryMib * 2 ** 20 };
      const files = await filesToSend(program);
      const submission = { ...program, ...limits, files, version: versionFor(program.language, runtimes) };
      const { run, compile, timeoutMs } = await execute(server, submission, request.signal).finally(() =>
        request.signal.throwIfAborted(),
      );
      const stage = compile && compile.code !== 0 ? compile : run;
      const { stdout, stderr, output = stdout + stderr } = stage;
      const durationMs = Math.round(performance.now() - startedAt);
      const execution = { ending: endingOf(stage, timeoutMs), stdout, stderr, output, durationMs };
      return mapTexts(execution, (text) => withSourceNames(text).replace(JOB_FOLDER, () => request.tree.origin));
    },
  };
}

async function filesToSend({ language, files }: Pick<Submission, "language" | "files">) {
  if (language !== "javascript") return files;
  const { asJavaScript } = await import("./javascript.ts");
  return asJavaScript(files);
}

/** Output names each file as the user knows it. */
export function withSourceNames(text: string): string {
  return text.replace(/(\.m?ts)\.mjs\b/g, "$1");
}

/** The newest. `*` would do, but for JavaScript it can pick Deno. */
function versionFor(language: string, runtimes: Runtimes): string {
  const offered = runtimes.filter((runtime) => runtime.language === language || runtime.aliases.includes(language));
  const versions = offered.filter(({ aliases }) => !aliases.some((alias) => alias.startsWith("deno")));
  const [newest] = versions.map(({ version }) => version).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  if (newest) return newest;
  const hint = "Install that runtime on the server, or leave out --sandbox piston.";
  throw new Problem("blocked", "piston-lacks-language", `The Piston server has no ${language}.`, hint);
}

function endingOf({ status, code, signal, message }: Stage, timeoutMs: number): Ending {
  if (status === "XX") {
    const reason = `The Piston server failed (${message ?? "an internal error"}).`;
    throw new Problem("blocked", "piston-failed", reason, "Try again later.");
  }
  if (status === "TO") return { kind: "timed-out", seconds: timeoutMs / 1000 };
  if (status === "OL" || status === "EL") {
    return { kind: "over-limit", limit: "output", detail: "It printed more than the Piston server allows." };
  }
  return code === null ? { kind: "signalled", signal: signal ?? "SIGKILL" } : { kind: "exited", code };
}
