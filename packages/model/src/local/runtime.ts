import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { clip, Problem, succeeded } from "@reflexion/core";
import type { ModelContext } from "../settings.ts";
import type { LlamaModule } from "./llama.ts";
import { once, type Work } from "./once.ts";

const VERSION = "3.22.3";

const BUILDS: Record<string, string> = {
  "linux-x64": "linux-x64",
  "linux-arm64": "linux-arm64",
  "darwin-arm64": "mac-arm64-metal",
  "darwin-x64": "mac-x64",
};

/**
 * node-llama-cpp, installed into the home folder on first use. As a dependency it would bring every platform's
 * binaries, 779 MB, to people who never use it.
 */
export async function loadRuntime(context: ModelContext, work: Work): Promise<LlamaModule> {
  const folder = join(context.home, "runtime", `node-llama-cpp-${VERSION}`);
  await once(folder, work, () => install(folder, context, work));
  const entry = createRequire(join(folder, "package.json")).resolve("node-llama-cpp");
  return import(pathToFileURL(entry).href);
}

async function install(folder: string, { host }: ModelContext, { signal, notify }: Work): Promise<void> {
  const platform = `${process.platform}-${process.arch}`;
  const build = BUILDS[platform];
  if (!build) {
    throw new Problem(
      "blocked",
      "no-local-runtime",
      `Local models do not run on ${platform}.`,
      "Use --model groq:MODEL.",
    );
  }
  notify({ type: "progress", text: "installing node-llama-cpp (about 90 MB, once)" });
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial);
  writeFileSync(join(partial, "package.json"), '{ "private": true }\n');

  const flags = [
    "--prefix",
    partial,
    "--global=false",
    "--omit=optional",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  const packages = [`node-llama-cpp@${VERSION}`, `@node-llama-cpp/${build}@${VERSION}`];
  const npm = await host.run({
    command: ["npm", "install", ...flags, ...packages],
    cwd: partial,
    seconds: 900,
    signal,
  });
  if (!succeeded(npm)) {
    const cause = npm.ending.kind === "not-started" ? npm.ending.reason : clip(npm.stderr.trim(), 600);
    const hint = "Check that npm can reach its registry and that the disk has room, then run the command again.";
    throw new Problem("blocked", "runtime-not-installed", `node-llama-cpp could not be installed: ${cause}`, hint);
  }
  renameSync(partial, folder);
}
