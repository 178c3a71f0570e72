import { takeWhile } from "../lines.ts";
import { readFileLine, readLoneError } from "./frames.ts";

// Tracebacks that another program has drawn in its own way, put back as the interpreter prints them.

const START = "Traceback (most recent call last):";

export function asPlainTracebacks(lines: readonly string[]): readonly string[] {
  return [fromGroup, fromRich, fromNotebook, fromStreamlit].reduce((rest, undo) => undo(rest), lines);
}

function fileLine(file: string, line: string | number, name = "<module>"): string {
  return `  File "${file}", line ${line}, in ${name}`;
}

function fromGroup(lines: readonly string[]): readonly string[] {
  const hasGroup = lines.some((line) => line.includes("+ Exception Group Traceback"));
  return hasGroup ? lines.map((line) => line.replace(/^ {2,}[|+](?: |$)/, "")) : lines;
}

const RICH_TOP = /─ Traceback \(most recent call last\) ─/;
const RICH_PLACE = /^(\S.*):(\d+) ?in ?([\w<>]+)$/;

function fromRich(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => RICH_TOP.test(line))) return lines;
  const plain: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (!RICH_TOP.test(line)) {
      plain.push(line);
      continue;
    }
    const box = takeWhile(lines, index + 1, (next) => !/^\s*[╰└]?─{5}/.test(next) && !RICH_TOP.test(next), 3000);
    const ending = takeWhile(lines, index + box.length + 2, (next) => /^\s*[^\s─╭]/.test(next), 12);
    plain.push(START, ...richFrames(box), ...unwrapped(ending, line.trim().length));
    index += box.length + 1 + ending.length;
  }
  return plain;
}

function richFrames(box: readonly string[]): string[] {
  const frames: string[] = [];
  // A long path runs on over several rows.
  let place = "";
  for (const row of box.map((line) => line.replace(/^\s*│|│$/g, "").trim())) {
    const [, source] = /^[❱>] +\d+ [│\s]*(.*)$/.exec(row) ?? [];
    if (source !== undefined) frames.push(`    ${source}`);
    const isPlace = row !== "" && source === undefined && !/^(?:\d+(?: |$)|[╭│╰]|\.\.\. )/.test(row);
    place = isPlace || (place && /^\d+ in \S+$/.test(row)) ? (place + row).slice(-500) : "";
    const [, file, number, name] = RICH_PLACE.exec(place) ?? [];
    if (!file || !number) continue;
    frames.push(fileLine(file, number, name));
    place = "";
  }
  return frames;
}

/** The message is wrapped to the box's width: a line goes on where the next word would not have fitted. */
function unwrapped(lines: readonly string[], width: number): string[] {
  const joined: string[] = [];
  let previous = 0;
  for (const line of lines.map((text) => text.trim())) {
    const [word = ""] = line.split(" ", 1);
    const goesOn = previous > 0 && previous <= width && previous + 1 + word.length > width;
    joined.push(goesOn ? `${joined.pop()} ${line}` : line);
    previous = line.length;
  }
  return joined;
}

const ARROW = /^\s*-*> +(\d+)(?: +(.*))?$/;
/** Colab and IPython before 8 leave the line's number to the arrow. */
const NOTEBOOK_PLACE = /^(?:Input )?(<[\w-]+>|In \[\d+\],|\S.*\.pyx?) in (?:[\w.]+\.)?(\w+|<[^>]+>)(?:\(.*)?$/;

function fromNotebook(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => /^\s*-+> +\d/.test(line))) return lines;
  return lines.flatMap((line, index) => {
    const [, file, name = ""] = NOTEBOOK_PLACE.exec(line) ?? [];
    const frame = /^(?:Cell|File) [^"]/.test(line) ? readFileLine(line) : undefined;
    if (!file && !frame) return ARROW.test(line) || /^ *\d+(?: |$)/.test(line) ? [] : [line];
    const excerpt = takeWhile(lines, index + 1, (next) => /^(?:\s*-*> +\d|\s*\d|\s*\(\.\.\.\)|$)/.test(next), 30);
    const [, number = frame?.line, source] = excerpt.map((next) => ARROW.exec(next)).find(Boolean) ?? [];
    if (number === undefined) return [];
    const place = frame?.file ?? file?.replace(/,$/, "") ?? "";
    const caller = frame ? frame.function : name.replace(/^<cell line.*/, "<module>");
    return [fileLine(place, number, caller), ...(source ? [`    ${source}`] : [])];
  });
}

/** Streamlit's page gives the error first, then `Traceback:` and the frames. */
function fromStreamlit(lines: readonly string[]): readonly string[] {
  const start = lines.findIndex((line) => line.trim() === "Traceback:");
  if (start < 0) return lines;
  const above = Math.max(0, start - 30);
  const found = lines.slice(above, start).findLastIndex((line) => readLoneError(line));
  if (found < 0) return lines;
  const frames = takeWhile(lines, start + 1, (line) => /^(?:\s|$|File ")/.test(line), 600);
  const ending = lines.slice(above + found, start).filter(Boolean);
  const rest = lines.slice(start + 1 + frames.length);
  return [...lines.slice(0, above + found), START, ...frames.filter(Boolean), ...ending, "", ...rest];
}
