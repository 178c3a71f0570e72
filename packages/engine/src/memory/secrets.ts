import { type Redactor, redactorFor } from "@reflexion/redact";
import type { Context } from "../context.ts";
import { projectFolders } from "../settings/configuration.ts";
import { dotenvValues } from "../settings/dotenv.ts";

/** Knows the secrets of the environment, of the current project, and of any other folders. */
export function redactorAt({ env, home, cwd }: Context, folders: readonly string[] = []): Redactor {
  return redactorFor([env, ...dotenvValues([home, ...projectFolders(cwd), ...folders])]);
}
