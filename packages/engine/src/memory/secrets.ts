import { type Redactor, redactorFor } from "@reflexion/redact";
import { dotenvValues, projectFolders } from "@reflexion/settings";
import type { Context } from "../context.ts";

/** Knows the secrets of the environment, of the current project, and of any other folders. */
export function redactorAt({ env, home, cwd }: Context, folders: readonly string[] = []): Redactor {
  return redactorFor([env, ...dotenvValues([home, ...projectFolders(cwd), ...folders])]);
}
