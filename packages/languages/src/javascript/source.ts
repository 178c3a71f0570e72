import type { Failure, Handler, Statements } from "@reflexion/core";
import { endOfBraces, statementsInBraces } from "../blocks.ts";
import { anyOf } from "../lines.ts";

export const STATEMENTS: Statements = {
  inert: anyOf(
    /^(?:\/[/*].*|\*.*|continue|return|[)\]}]*),?;?$/,
    /^(?:return|(?:const |let |var )?[\w$.]+ =) (?:null|undefined);?$|^if \(false\) \{$/,
  ),
  prints: /^(?:console|log(?:ger)?)\.\w+\(/,
  imports: /^import\b|^export .* from |^(?:const|let|var) .*= require\(/,
  raises: /\bthrow\b|\breject\(|\bprocess\.exit(?:\((?!0?\))|Code = [1-9])/,
  asserts: /^(?:await )?(?:t\.|console\.)?(?:assert|expect)\b/,
  declaresTest: /^(?:await )?(?:test|it)(?:\.\w+)*\(/,
  skipsTest: /\b(?:test|it|describe|t)\.(?:skip|todo|only|fails|failing)\b|\bx(?:it|describe)\(/,
  exits: /\bprocess\.(?:exit|reallyExit)\(0?\)|\bprocess\.exitCode = 0/,
};

export function suppressionOf({ type }: Failure): RegExp | undefined {
  if (/^TS\d+$/.test(type)) return /@ts-(?:ignore|nocheck|expect-error)|\bas (?:any|never)\b|\bas unknown as\b/;
  if (type === "ExitCode") return /eslint-disable|biome-ignore|@ts-(?:ignore|nocheck|expect-error)/;
  return /\bprocess\.(?:on|once)\(["'](?:uncaughtException|unhandledRejection)|\bassert\.\w+ ?=(?!=)/;
}

export function handlersAround(lines: readonly string[], index: number): Handler[] {
  const text = lines.join("\n");
  const lineStart = lines.slice(0, index).join("\n").length;
  const lineEnd = lineStart + 1 + (lines[index]?.length ?? 0);
  const bodies = [...text.slice(0, lineEnd).matchAll(/\btry\s*\{/g)].flatMap(({ index: start }) => {
    const end = endOfBraces(text, start);
    const [clause] = /^\s*catch\s*(?:\([^)]*\))?/.exec(text.slice(end, end + 200)) ?? [];
    return end > lineStart && clause ? [statementsInBraces(text, end + clause.length)] : [];
  });
  return [...bodies, ...promiseHandlerOn(text, lineStart, lineEnd)].map((body) => ({ catches: "untyped", body }));
}

/** `work().catch(() => {})` */
function promiseHandlerOn(text: string, lineStart: number, lineEnd: number): string[][] {
  const handler = /\.catch\((?:[^=]*=> *)?(.*)/.exec(text.slice(lineStart, lineEnd));
  if (!handler) return [];
  const body = handler[1] ?? "";
  if (body.startsWith("{")) return [statementsInBraces(text, lineStart + handler.index)];
  return [[body.startsWith("console.") ? "" : `return ${body.replace(/\);?$/, "")}`]];
}
