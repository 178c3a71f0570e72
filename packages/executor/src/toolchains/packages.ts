import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Environment, Host, Installer, Language, RunEvent } from "@reflexion/core";
import { clip, type Packages, Problem, succeeded } from "@reflexion/core";
import { findProgram } from "@reflexion/files";
import { withLatestLine } from "../process/latest-line.ts";

interface Tools {
  context: { home: string; cwd: string; env: Environment };
  host: Host;
  signal: AbortSignal;
  record(event: RunEvent): void;
}

const INSTALL_SECONDS = 30 * 60;

/** The packages that the user named, installed once into a folder of their own. No name from a model comes here. */
export async function packagesFor(
  names: readonly string[],
  language: Language,
  tools: Tools,
): Promise<Packages | undefined> {
  if (names.length === 0) return undefined;
  const installer = installerFor(names, language);
  const target = await runTool(installer.identify, tools);
  const key = createHash("sha256").update(JSON.stringify([target, [...new Set(names)].sort()]));
  const folder = join(tools.context.home, "cache", "packages", key.digest("hex").slice(0, 16));
  if (!existsSync(folder)) await install(names, installer, folder, tools);
  return { folder, ...installer.use(folder) };
}

function installerFor(names: readonly string[], language: Language): Installer {
  const option = names.find((name) => name.startsWith("-"));
  if (option)
    throw new Problem("usage", "bad-option", `"${option}" is not a package.`, "Give --with a package's name.");
  const installer = language.installer;
  if (installer) return installer;
  const hint = "Make a project that has the package, and use reflexion fix.";
  throw new Problem("usage", "bad-option", `--with cannot install packages for ${language.name}.`, hint);
}

/** The folder appears whole or not at all. */
async function install(names: readonly string[], installer: Installer, folder: string, tools: Tools): Promise<void> {
  tools.record({ type: "working", role: "executor", activity: `installing ${names.join(", ")}` });
  mkdirSync(dirname(folder), { recursive: true });
  const partial = mkdtempSync(`${folder}.partial-`);
  const hasProgram = (name: string) => findProgram(name, tools.context.env.PATH) !== undefined;
  try {
    await runTool([...installer.install(partial, hasProgram), ...names], tools);
    renameSync(partial, folder);
  } catch (error) {
    // Another run may have installed the same packages meanwhile.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

async function runTool(command: string[], { context, host, signal, record }: Tools): Promise<string> {
  const execution = await withLatestLine(record, (onOutput) =>
    host.run({ command, cwd: context.cwd, seconds: INSTALL_SECONDS, signal, onOutput }),
  );
  if (succeeded(execution)) return execution.stdout;
  const { ending, stderr } = execution;
  const cause = ending.kind === "not-started" ? ending.reason : clip(stderr.trim(), 600);
  const hint = "Check the names given to --with, and that the registry can be reached.";
  throw new Problem("blocked", "install-failed", `The packages could not be installed. ${cause}`, hint);
}
