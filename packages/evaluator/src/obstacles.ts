import type { Ending } from "@reflexion/core";

/** Something missing on this machine, which no change to the code would mend. */
export function obstacleIn(ending: Ending, output: string): { reason: string; hint: string } | undefined {
  const install = "Install it, or put it on PATH, then run the command again.";
  if (ending.kind === "not-started") return { reason: ending.reason, hint: install };
  if (ending.kind !== "exited" || ending.code === 0) return undefined;

  const program = /([^\s:]+): (?:command )?not found$/m.exec(output.slice(-2000))?.[1];
  if (ending.code === 127 && program) return { reason: `${program} was not found.`, hint: install };

  const [, python, module] = /^(\S*python[\d.]*): No module named (\w+)$/.exec(output.trim()) ?? [];
  if (module) return { reason: `${module} is not installed.`, hint: `Install it: ${python} -m pip install ${module}` };
  return undefined;
}
