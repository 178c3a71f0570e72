import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { fenced, type Input } from "@reflexion/core";
import { encodingOf, savedText } from "@reflexion/files";

const HEAD_BYTES = 64 * 1024;
const MOST_SAMPLES = 6;
const MOST_NAMES = 20;
const MOST_LINES = 10;
/** For one sample, and for all of them. */
const LONGEST_SAMPLE = 1200;
const ROOM = 3000;

/** What the team is told about the inputs: how each is saved and how it begins, and never the whole of one. */
export function describeInputs(inputs: readonly Input[]): string {
  if (inputs.length === 0) return "";
  const sampled = inputs.slice(0, MOST_SAMPLES);
  const room = Math.min(LONGEST_SAMPLE, ROOM / sampled.length);
  const others = inputs.slice(MOST_SAMPLES).map(({ name }) => name);
  const names = others.slice(0, MOST_NAMES).join(", ") + (others.length > MOST_NAMES ? ", …" : "");
  return [
    "These files are in the program's working folder. Only the start of each is shown.",
    ...sampled.map((input) => describe(input, room)),
    ...(others.length > 0 ? [`And ${others.length} more: ${names}`] : []),
  ].join("\n\n");
}

function describe(input: Input, room: number): string {
  const { head, size } = headOf(input);
  if (size === 0) return `${input.name} (empty)`;
  const whole = head.length < size ? withoutBrokenEnd(head) : head;
  const text = savedText(whole);
  if (text.includes("\0")) return `${input.name} (${size} bytes, binary)`;
  const notes = [
    `${size} bytes`,
    encodingOf(whole).replace("windows-1252", "not UTF-8: shown here as Windows-1252, which it may not be"),
    ...(/^(?:efbbbf|fffe|feff)/.test(head.toString("hex", 0, 3)) ? ["with a BOM"] : []),
    ...(head.includes("\r") ? ["CRLF"] : []),
  ];
  return `${input.name} (${notes.join(", ")})\n${fenced(startOf(text, room))}`;
}

/** A character that the head cuts in two would make UTF-8 look like another encoding. */
function withoutBrokenEnd(head: Buffer): Buffer {
  return [0, 1, 2, 3].map((cut) => head.subarray(0, head.length - cut)).find((bytes) => isUtf8(bytes)) ?? head;
}

function headOf(input: Input): { head: Buffer; size: number } {
  if ("text" in input)
    return { head: Buffer.from(input.text.slice(0, HEAD_BYTES)), size: Buffer.byteLength(input.text) };
  const file = openSync(input.path, "r");
  try {
    const buffer = Buffer.alloc(HEAD_BYTES);
    return { head: buffer.subarray(0, readSync(file, buffer)), size: fstatSync(file).size };
  } finally {
    closeSync(file);
  }
}

/** At most half of the lines, or half of the only line. Long lines are cut, so that a header leaves room for a row. */
function startOf(text: string, room: number): string {
  const lines = text.trimEnd().split("\n");
  const longest = lines.length === 1 ? Math.min(room, text.trimEnd().length / 2) : room / 2;
  const shown: string[] = [];
  let left = room;
  for (const line of lines.slice(0, Math.min(MOST_LINES, Math.ceil(lines.length / 2)))) {
    const kept = line.slice(0, Math.min(longest, left));
    shown.push(kept === line ? line : `${kept}…`);
    left -= kept.length + 1;
    if (left <= 0) break;
  }
  return [...shown, ...(lines.length > 1 ? ["…"] : [])].join("\n");
}
