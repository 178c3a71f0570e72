// better-sqlite3 13 comes compiled for every Node that has Node-API 10, and crashes on the others. There, version 12
// serves, whose binary bin/install-sqlite.js fetches. The bundle gives this module to whatever imports the library.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import type Sqlite from "better-sqlite3";

const HAS_NODE_API_10 = Number(process.versions.napi) >= 10;

/** The first call loads native code, so that a command which needs no vault works without it. */
export function openDatabase(file: string, options?: Sqlite.Options): Sqlite.Database {
  try {
    const load = createRequire(import.meta.url);
    const Driver: typeof Sqlite = load(HAS_NODE_API_10 ? "better-sqlite3-13" : "better-sqlite3");
    return new Driver(file, options);
  } catch (error) {
    throw errorCode(error)?.startsWith("SQLITE_") ? error : notInstalled(error);
  }
}

export default openDatabase;

function notInstalled(error: unknown): Problem {
  const [cause] = errorMessage(error).split("\n", 1);
  const installer = fileURLToPath(new URL("../bin/install-sqlite.js", import.meta.url));
  const hint = HAS_NODE_API_10
    ? "Install Reflexion again with this Node, and without --omit=optional."
    : `Run: node ${JSON.stringify(installer)}. Or install Reflexion with Node 22.14 or later, which needs no such step.`;
  return new Problem("blocked", "broken-install", `SQLite does not load on Node ${process.version}: ${cause}`, hint);
}
