import { DEFAULT_LIMITS, type Limits } from "@reflexion/core";
import { withheldNetwork } from "./network.ts";
import { withheldPaths } from "./paths.ts";
import { type Clue, cluesIn, type Scene, type Withheld } from "./scene.ts";
import { withheldVariables } from "./variables.ts";

const LIMITS = {
  time: { key: "seconds", flag: "--timeout" },
  memory: { key: "memoryMib", flag: "--memory" },
  processes: { key: "processes", flag: "--max-processes" },
  output: { key: "outputMib", flag: "--max-output" },
  disk: { key: "diskMib", flag: "--max-disk" },
} satisfies Record<string, { key: keyof Limits; flag: string }>;

const NO_GPU = /no CUDA GPUs|no NVIDIA driver|no CUDA-capable device|CUDA_ERROR_NO_DEVICE|No HIP GPUs/i;
const READ_ONLY = /Read-only file system|EROFS/i;

/**
 * What isolation kept from a failed execution, if that is why it failed. Words in the error are not enough:
 * the thing has to exist on this machine, and to be absent from the sandbox.
 */
export async function withheldFrom(scene: Scene): Promise<Withheld | undefined> {
  if (scene.sandbox.isolation === "piston") return undefined;
  const clues = cluesIn(scene);
  const found = [
    ...(await withheldVariables(scene, clues)),
    ...(await withheldPaths(scene, clues)),
    ...withheldNetwork(scene, clues),
    ...withheldPowers(scene, clues),
  ];
  const distinct = [...new Map(found.map((one) => [one.flags.join(" "), one])).values()];
  if (distinct.length === 0) return undefined;
  const reasons = distinct.map(({ reason }) => reason).join(" ");
  return { reason: `${reasons} Isolation withholds that by default.`, flags: distinct.flatMap(({ flags }) => flags) };
}

/** A limit that ended the execution and that the user did not choose. One that they chose is a failure of the code. */
export function defaultLimitOf({ execution: { ending }, limits, sandbox }: Scene): Withheld | undefined {
  if (ending.kind !== "timed-out" && ending.kind !== "over-limit") return undefined;
  const { key, flag } = LIMITS[ending.kind === "timed-out" ? "time" : ending.limit];
  if (key in sandbox.grants.limits) return undefined;
  const what = ending.kind === "timed-out" ? `It was still running after ${ending.seconds} s.` : ending.detail;
  return {
    reason: `The check met a default limit. ${what} If that is the bug, set ${flag} yourself, and it will be repaired.`,
    flags: [flag, String({ ...DEFAULT_LIMITS, ...limits }[key] * 2)],
  };
}

function withheldPowers({ sandbox, machine }: Scene, clues: readonly Clue[]): Withheld[] {
  if (sandbox.isolation === "process") return [];
  const says = (pattern: RegExp) => clues.some(({ message }) => pattern.test(message));
  if (says(NO_GPU) && !sandbox.grants.gpu && machine.hasGpu()) {
    return [{ reason: "The check needs the GPU.", flags: ["--gpu"] }];
  }
  return says(READ_ONLY) ? [{ reason: "The check writes outside its copy.", flags: ["--sandbox", "process"] }] : [];
}
