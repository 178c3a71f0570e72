import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Environment, Sandbox, Tree } from "@reflexion/core";
import { supervise } from "../process/supervise.ts";
import { withScratch } from "../project/scratch.ts";
import { scrubbed } from "./environment.ts";

const KEEP = 2 ** 21;

/** An ordinary child process: a fresh tree, an empty home and no secrets in its environment, but the user's rights. */
export function processSandbox(environment: Environment): Sandbox {
  return {
    isolation: "process",
    run: ({ tree, command, cwd, limits, signal, onOutput }) =>
      withScratch(async (home) => {
        linkShared(tree);
        const execution = await supervise({
          command: command.map((word) => word.replaceAll(`${tree.origin}/`, `${tree.directory}/`)),
          cwd: join(tree.directory, cwd),
          env: scrubbed(environment, home),
          seconds: limits.seconds,
          keep: KEEP,
          signal,
          onOutput,
        });
        const { stdout, stderr, output } = execution;
        return {
          ...execution,
          stdout: atOrigin(stdout, tree),
          stderr: atOrigin(stderr, tree),
          output: atOrigin(output, tree),
        };
      }),
  };
}

function linkShared({ directory, origin, shared }: Tree): void {
  for (const path of shared) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    symlinkSync(join(origin, path), join(directory, path));
  }
}

function atOrigin(text: string, { directory, origin }: Tree): string {
  const withUrls = text.replaceAll(pathToFileURL(directory).href, () => pathToFileURL(origin).href);
  return withUrls.replaceAll(directory, () => origin);
}
