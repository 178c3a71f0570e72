import { isDeepStrictEqual } from "node:util";
import { errorMessage, Problem } from "@reflexion/core";
import { parse, stringify } from "smol-toml";
import { unparsable } from "./draft.ts";

type Table = Record<string, unknown>;

/** Our table and those under it: from a header to the last line of settings before another header. */
const OUR_TABLES =
  /(?:\r?\n)?^\[mcp_servers\.reflexion(?:\.[^\]\n]+)?\].*(?:\r?\n|$)(?:(?:[ \t]*(?:#.*)?\r?\n)*(?![ \t]*[[#])[ \t]*\S.*(?:\r?\n|$))*/gm;

export function serverInToml(text: string, file: string): unknown {
  return partsOf(text, file).ours;
}

/** The table is taken out and written anew at the end. The parser then confirms that nothing else has changed. */
export function withServerInToml(text: string, entry: Table | undefined, file: string): string {
  const rest = text.replace(OUR_TABLES, "");
  const table = entry ? `${stringify({ mcp_servers: { reflexion: entry } }).trim()}\n` : "";
  const added = rest && table ? `${rest.endsWith("\n") ? "" : "\n"}\n${table}` : table;
  const result = rest + (text.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added);
  if (holds(result, { ...partsOf(text, file), ours: entry })) return result;
  const message = `${file} sets mcp_servers in a form that cannot be edited safely.`;
  const hint = "Nothing was changed. Give each server a [mcp_servers.NAME] table of its own.";
  throw new Problem("usage", "bad-file", message, hint);
}

function holds(text: string, parts: ReturnType<typeof partsOf>): boolean {
  try {
    return isDeepStrictEqual(partsOf(text, ""), parts);
  } catch {
    return false;
  }
}

function partsOf(text: string, file: string) {
  try {
    const { mcp_servers = {}, ...settings } = structuredClone(parse(text, { integersAsBigInt: "asNeeded" }));
    const { reflexion, ...others } = mcp_servers as Table;
    return { settings, others, ours: reflexion };
  } catch (error) {
    throw unparsable(file, errorMessage(error).split("\n", 1)[0] ?? "");
  }
}
