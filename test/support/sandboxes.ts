import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import {
  hostWith,
  NO_GRANTS,
  pistonSandbox,
  processSandbox,
  snapshotOfProject,
  withTree,
} from "../../packages/executor/src/index.ts";
import { bubblewrapSandbox } from "../../packages/executor/src/sandbox/bubblewrap.ts";
import { seatbeltSandbox } from "../../packages/executor/src/sandbox/seatbelt.ts";
import { findProgram } from "../../packages/files/src/index.ts";
import { pistonServer } from "./piston.ts";
import { needs } from "./tools.ts";

export function needsBubblewrap(context) {
  if (process.platform !== "linux") context.skip("bubblewrap needs Linux");
  needs(context, "bwrap", "--unshare-all", "--ro-bind", "/", "/", "true");
}

function bubblewrap(context, setup, options) {
  needsBubblewrap(context);
  return bubblewrapSandbox(findProgram("bwrap", process.env.PATH), setup, options);
}

const BACK_ENDS = {
  bubblewrap,
  "bubblewrap without overlays": (context, setup) => bubblewrap(context, setup, { overlays: false }),
  seatbelt(context, setup) {
    if (process.platform !== "darwin") context.skip("Seatbelt needs macOS");
    return seatbeltSandbox(setup);
  },
  process: (_, setup) => processSandbox(setup),
  piston: async (_, { grants }) => pistonSandbox(await pistonServer(), grants),
};

export const EVERY_BACK_END = Object.keys(BACK_ENDS);
export const ON_THIS_MACHINE = EVERY_BACK_END.filter((name) => name !== "piston");
export const CONFINING = ON_THIS_MACHINE.filter((name) => name !== "process");

/** Kept between test runs, since Go takes ten seconds to fill its cache. */
const CACHE = join(tmpdir(), `test-cache-${process.getuid?.()}`);

export async function snapshotOf(root) {
  const snapshot = await snapshotOfProject(root, hostWith(process.env));
  onTestFinished(snapshot.dispose);
  return snapshot;
}

/** Runs a command in a fresh copy of a project, under the named back end. */
export async function execute(context, backEnd, root, command, { env, grants, changes = {}, limits, ...rest } = {}) {
  const setup = { environment: { ...process.env, ...env }, grants: { ...NO_GRANTS, ...grants }, cacheFolder: CACHE };
  const sandbox = await BACK_ENDS[backEnd](context, setup);
  const request = { command, cwd: "", signal: context.signal, ...rest };
  return withTree(await snapshotOf(root), changes, request.signal, (tree) =>
    sandbox.run({ ...request, tree, limits: { seconds: 100, memoryMib: 2048, ...limits } }),
  );
}
