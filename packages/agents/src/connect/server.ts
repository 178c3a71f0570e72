import { isDeepStrictEqual } from "node:util";
import type { Draft } from "./draft.ts";
import { valueAt, withoutValue, withValue } from "./json.ts";
import type { Layout } from "./layouts.ts";
import { serverInToml, withServerInToml } from "./toml.ts";

type Server = Layout["server"];
type Entry = { command?: unknown; args?: unknown };

const PATH = ["mcpServers", "reflexion"];

/** With no command, the entry is taken out. One that is there keeps its other settings. Another program's is `kept`. */
export function setServer(draft: Draft, server: Server, command?: readonly string[]): boolean | "kept" {
  const { file, more } = server;
  const present = entryIn(draft, server);
  if (present && !serverCommand(draft, server)) return "kept";
  const entry = command && { ...(present ?? more), command: command[0], args: command.slice(1) };
  if (isDeepStrictEqual(entry, present)) return false;

  const text = draft.read(file);
  if (isToml(server)) return draft.write(file, withServerInToml(text, entry, file));
  return draft.write(file, entry ? withValue(text, PATH, entry) : withoutValue(text, PATH));
}

/** The words that start our server, if the file has it. */
export function serverCommand(draft: Draft, server: Server): string[] | undefined {
  const { command, args } = entryIn(draft, server) ?? {};
  const words = [command, args].flat().map(String);
  return /\breflexion(?:\.js|-vault)? mcp\b/.test(words.join(" ")) ? words : undefined;
}

function entryIn(draft: Draft, server: Server): Entry | undefined {
  const text = draft.read(server.file);
  return (isToml(server) ? serverInToml(text, server.file) : valueAt(text, PATH, server)) ?? undefined;
}

function isToml({ file }: Server): boolean {
  return file.endsWith(".toml");
}
