import { commandLine } from "@reflexion/core";
import { Fix, type FixSettings } from "./fix-options.ts";

/** The `fix` command line that has these settings, and these flags too. */
export function fixCommandLine(settings: FixSettings, extraFlags: readonly string[]): string {
  const { command, directory, ...options } = settings;
  const defaults: Record<string, unknown> = Fix.parse({ command });
  const chosen = Object.entries(options).filter(([name, value]) => name in Fix.shape && value !== defaults[name]);
  const flags = chosen.flatMap(([name, value]) => flagsFor(name, value));
  const line = commandLine(["reflexion", "fix", ...flags, ...extraFlags, "--", ...command]);
  return directory ? `${commandLine(["cd", directory])} && ${line}` : line;
}

/** What has no spelling as a flag, such as a callback, gives none. */
function flagsFor(option: string, value: unknown): string[] {
  const name = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (Array.isArray(value)) return value.flatMap((item) => flagsFor(option, item));
  if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
  return typeof value === "string" || typeof value === "number" ? [`--${name}`, String(value)] : [];
}
