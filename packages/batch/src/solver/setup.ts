import { existsSync, lstatSync, realpathSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { totalmem } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import {
  argumentsOf,
  commandLine,
  type Execution,
  Problem,
  type RunResult,
  succeeded,
  type Tree,
} from "@reflexion/core";
import type { Context, FixOptions } from "@reflexion/engine";
import { applyRun, fix, sandboxFor } from "@reflexion/engine/parts";
import { runStore, withEmptyTree, withTree } from "@reflexion/executor";
import { isWithin } from "@reflexion/files";
import { keepPrivacy, withSettingsOf } from "./stand-in.ts";
import { withStartingFiles } from "./starting-files.ts";

type Options = FixOptions & { directory: string };

const LIMITS = { seconds: 30 * 60, memoryMib: Math.floor((totalmem() / 2 ** 20) * 0.8) };
/** These are read with the user's rights, so they are always the project's own, and never what the setup wrote. */
const READ_BY_HOST = [".git", ".env"];
const LINES_SHOWN = 15;

/**
 * Runs `setup` in a private copy of the project, isolated but with the network, and then fixes that copy.
 * The check gets no network that the options do not give it.
 */
export async function fixAfterSetup(context: Context, setup: string[], given: Options): Promise<RunResult> {
  const signal = given.signal ?? new AbortController().signal;
  return withStartingFiles(context, given.directory, signal, (snapshot) =>
    withEmptyTree(`/${basename(snapshot.origin)}`, ({ directory: copy }) =>
      // Tools write absolute paths into what they install, so the setup sees the copy where the check will.
      withTree({ ...snapshot, origin: copy, shared: [] }, {}, signal, async (tree) => {
        const options = withSettingsOf(context, given);
        const cwd = relative(snapshot.origin, realpathSync(given.directory));
        await runSetup(context, setup, { tree, cwd, signal }, options);
        moveToOrigin(tree);
        for (const name of READ_BY_HOST) rmSync(join(copy, name), { recursive: true, force: true });
        borrow(READ_BY_HOST, snapshot.origin, copy);
        keepPrivacy(context, given.directory, copy);

        const mount = [...(options.mount ?? []), ...borrow(snapshot.shared, snapshot.origin, copy)];
        const result = await fix(context, { ...options, mount, directory: join(copy, cwd), dryRun: true });
        return deliverTo(context, snapshot.origin, result, given);
      }),
    ),
  );
}

async function runSetup(
  context: Context,
  setup: string[],
  place: { tree: Tree; cwd: string; signal: AbortSignal },
  options: Options,
): Promise<void> {
  // The run that follows gives the same warnings.
  const sandbox = await sandboxFor({ ...context, warn() {} }, { ...options, network: true });
  const execution = await sandbox.run({ ...place, command: argumentsOf(setup), limits: LIMITS });
  if (succeeded(execution)) return;
  const lastLines = execution.output.trimEnd().split("\n").slice(-LINES_SHOWN).join("\n").slice(-2000);
  const message = `The setup command ${commandLine(setup)} ${howItEnded(execution)}.\n${lastLines}`.trimEnd();
  const hint = "It runs in a fresh copy with the network, but without your variables or home: see --env and --mount.";
  throw new Problem("usage", "setup-failed", message, hint);
}

function howItEnded({ ending }: Execution): string {
  switch (ending.kind) {
    case "exited":
      return `exited with ${ending.code}`;
    case "signalled":
      return `was ended by ${ending.signal}`;
    case "timed-out":
      return `was still running after ${ending.seconds} s`;
    case "over-limit":
      return `went over its limit on ${ending.limit}`;
    case "not-started":
      return `did not start: ${ending.reason.replace(/\.$/, "")}`;
  }
}

function moveToOrigin({ directory, origin }: Tree): void {
  // The setup could have put a link on the way to its folder, and the move would then take some other folder.
  if (!existsSync(directory) || realpathSync(directory) !== directory) {
    throw new Problem("usage", "setup-failed", "The setup command removed its own folder.", "Correct the command.");
  }
  renameSync(directory, origin);
  // With no isolation, this is the path that the tools saw.
  symlinkSync(origin, directory);
}

/** Links in those of the project's paths that the copy lacks, such as large data, and returns where they really are. */
function borrow(paths: readonly string[], root: string, copy: string): string[] {
  const isLacking = (place: string) =>
    existsSync(dirname(place)) &&
    isWithin(realpathSync(dirname(place)), copy) &&
    !lstatSync(place, { throwIfNoEntry: false });
  const lacking = paths.filter((path) => existsSync(join(root, path)) && isLacking(join(copy, path)));
  for (const path of lacking) symlinkSync(join(root, path), join(copy, path));
  return lacking.map((path) => join(root, path));
}

/** The copy is about to go, so the confirmed change is addressed to the project that it stood for. */
async function deliverTo(
  context: Context,
  root: string,
  result: RunResult,
  { dryRun, partial }: Options,
): Promise<RunResult> {
  const store = runStore(context.home, result.id);
  const delivery = store.delivery();
  if (!delivery) return result;
  store.saveDelivery({ ...delivery, directory: root, project: root });
  const isHeld = result.steps.some(({ needsWord }) => needsWord);
  if (dryRun || isHeld || (result.partial && !partial)) return result;
  await applyRun(context, result.id, { partial });
  return { ...result, applied: true };
}
