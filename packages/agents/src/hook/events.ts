// Each agent's event, as one shape. They are read by hand, since loading a validator takes longer than a hook may.

import { readFileSync, statSync } from "node:fs";
import type { AgentName } from "../names.ts";

/** A shell line that an agent has run to its end. */
export interface Ran {
  /** The event's name, which the answer repeats. */
  event: string;
  line: string;
  cwd: string;
  /** The folder that the agent asked for, from `cwd`. */
  folder?: string;
  /** The agent's shell keeps its folder, so `cwd` is where the line ended and not where it began. */
  hasMoved?: boolean;
  /** Null where the agent does not say. */
  exitCode: number | null;
  output: string;
  isCut: boolean;
  durationMs?: number;
}

type Fields = Record<string, unknown>;
type Outcome = Omit<Ran, "event" | "line" | "cwd">;

/** The text is not an event that this agent's hook is set up for. The message never quotes it: it may hold secrets. */
export class UnknownEvent extends Error {}

const READERS: Record<AgentName, { events: string[]; tool: string; read(event: Fields): Outcome | undefined }> = {
  claude: { events: ["PostToolUse", "PostToolUseFailure"], tool: "Bash", read: fromClaude },
  codex: { events: ["PostToolUse"], tool: "Bash", read: fromCodex },
  gemini: { events: ["AfterTool"], tool: "run_shell_command", read: fromGemini },
};

const LONGEST_OUTPUT = 2 ** 20;
const CUT_BY_CLAUDE = /\[\d+ (?:characters|lines) truncated\]/;

/** Undefined for another tool, and for a command that was interrupted or is still running. */
export function ranIn(agent: AgentName, text: string): Ran | undefined {
  const { events, tool, read } = READERS[agent];
  const fields = parsed(text);
  const event = textIn(fields.hook_event_name);
  if (!events.includes(event)) throw new UnknownEvent(`Unknown event ${JSON.stringify(event.slice(0, 40))}.`);
  if (fields.tool_name !== tool) return undefined;
  const [line, cwd] = [textIn(fieldsIn(fields.tool_input).command), textIn(fields.cwd)];
  if (!line || !cwd) throw new UnknownEvent(`A ${event} event has no command or no cwd.`);

  const outcome = read(fields);
  if (!outcome) return undefined;
  const isCut = outcome.isCut || outcome.output.length > LONGEST_OUTPUT;
  return { ...outcome, event, line, cwd, isCut, output: outcome.output.slice(-LONGEST_OUTPUT) };
}

function fromClaude(event: Fields): Outcome | undefined {
  const durationMs = typeof event.duration_ms === "number" ? event.duration_ms : undefined;
  if (event.hook_event_name === "PostToolUseFailure") {
    const [, code, output = ""] = /^Exit code (\d+)\n?(.*)$/s.exec(textIn(event.error)) ?? [];
    if (!code || event.is_interrupt) return undefined;
    return { exitCode: Number(code), output, isCut: CUT_BY_CLAUDE.test(output), durationMs };
  }
  const response = fieldsIn(event.tool_response);
  if (response.interrupted || response.backgroundTaskId || typeof response.stdout !== "string") return undefined;
  const whole = response.persistedOutputPath ? savedOutput(textIn(response.persistedOutputPath)) : response.stdout;
  const output = `${whole ?? response.stdout}\n${textIn(response.stderr)}`;
  const isCut = whole === undefined || CUT_BY_CLAUDE.test(output);
  // It reports some codes other than zero as a success.
  return { exitCode: response.returnCodeInterpretation ? null : 0, output, isCut, durationMs, hasMoved: true };
}

/** Of a long output the event has only the start, and a runner's summary is at the end. */
function savedOutput(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= 16 * LONGEST_OUTPUT ? readFileSync(file, "utf8") : undefined;
}

function fromCodex({ tool_response: output }: Fields): Outcome | undefined {
  if (typeof output !== "string") return undefined;
  return { exitCode: null, output, isCut: /…\d+ (?:chars|tokens) truncated…/.test(output) };
}

const GEMINI_NOTE = /^(?:Exit Code|Signal|Error|Background PIDs|Process Group PGID): /;

function fromGemini({ tool_input: input, tool_response: response }: Fields): Outcome | undefined {
  const content = textIn(fieldsIn(response).llmContent).replace(/\n<\/untrusted_context>\s*$/, "");
  const start = /^Output: /m.exec(content);
  if (!start || fieldsIn(input).is_background || /^Command was .*cancelled/m.test(content)) return undefined;

  const lines = content
    .slice(start.index + start[0].length)
    .trimEnd()
    .split("\n");
  const notes = lines.slice(lines.findLastIndex((line) => !GEMINI_NOTE.test(line)) + 1);
  if (notes.some((note) => /^Signal: (?!\(none\))/.test(note))) return undefined;
  const code = notes.findLast((note) => note.startsWith("Exit Code: "))?.slice("Exit Code: ".length) ?? 0;
  if (Number.isNaN(Number(code))) return undefined;
  // A program's own last line may begin with `Error:` too.
  const own = [...lines.slice(0, lines.length - notes.length), ...notes.filter((note) => note.startsWith("Error: "))];
  return { exitCode: Number(code), output: own.join("\n"), isCut: false, folder: textIn(fieldsIn(input).dir_path) };
}

function parsed(text: string): Fields {
  try {
    return fieldsIn(JSON.parse(text.trim()));
  } catch {
    throw new UnknownEvent("The event is not JSON.");
  }
}

function fieldsIn(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function textIn(value: unknown): string {
  return typeof value === "string" ? value : "";
}
