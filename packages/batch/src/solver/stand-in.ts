// Settings are found by a project's path. A copy elsewhere has to be given them.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context, FixOptions } from "@reflexion/engine";
import { isPrivate } from "@reflexion/engine/parts";
import { configurationFor, withConfiguration } from "@reflexion/settings";

/** The options, with what the settings files say about their folder. */
export function withSettingsOf<Options extends FixOptions & { directory: string }>(
  context: Context,
  options: Options,
): Options {
  const configuration = configurationFor(context, options.directory);
  const ownEntries = configuration.layers.slice(1).filter(({ isUsers }) => isUsers);
  const chosen = (key: "model" | "team") =>
    options[key] ?? ownEntries.findLast((entry) => entry.options[key])?.options[key];
  return { ...withConfiguration(options, configuration), model: chosen("model"), team: chosen("team") };
}

/** Makes the copy private if the project is. Its other settings are in the options by now. */
export function keepPrivacy(context: Context, project: string, copy: string): void {
  if (!isPrivate(context, project) || isPrivate(context, copy)) return;
  const file = join(copy, "reflexion.json");
  rmSync(file, { recursive: true, force: true });
  writeFileSync(file, JSON.stringify({ private: true }));
}
