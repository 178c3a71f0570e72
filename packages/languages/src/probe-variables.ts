import { commandLine } from "@reflexion/core";

/**
 * A command that sets one of a probe's variables itself, as `env PYTHONPATH=src pytest` does, would leave the probe
 * unloaded. This puts the probe's value before the command's own.
 */
export function keepingVariables(command: readonly string[], variables: Readonly<Record<string, string>>): string[] {
  return command.map((word, index) => {
    const isScript = command[index - 1] === "-c" && /sh$/.test(command[index - 2] ?? "");
    return word.replace(isScript ? /(?<=^|[\s;&(])(\w+)=/g : /^(\w+)=/g, (assignment, name: string) => {
      if (!Object.hasOwn(variables, name)) return assignment;
      const first = `${variables[name]}${name.endsWith("PATH") ? ":" : " "}`;
      return assignment + (isScript ? commandLine([first]) : first);
    });
  });
}
