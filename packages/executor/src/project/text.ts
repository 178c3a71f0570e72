import { isUtf8 } from "node:buffer";
import { diffArrays } from "diff";

const BOM = "\ufeff";
const BEYOND_LATIN_1 = /[\u0100-\u{10ffff}]/u;

type Encoding = "utf8" | "latin1" | "utf16le" | "utf16be";

/** A file as the roles see it: LF line endings and no BOM. Undefined if it is binary. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = exactText(bytes);
  return text.includes("\0") ? undefined : withoutBom(text).replaceAll("\r\n", "\n");
}

/** Every character of a file, its BOM and carriage returns too. */
export function exactText(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  return encoding === "utf16be" ? Buffer.from(bytes).swap16().toString("utf16le") : bytes.toString(encoding);
}

/** The first character of the text that the original's encoding has no byte for. */
export function unencodable(text: string, original: Buffer): string | undefined {
  return encodingOf(original) === "latin1" ? BEYOND_LATIN_1.exec(text)?.[0] : undefined;
}

/** Text as bytes in the original's manner: its encoding, its BOM, and on each unchanged line the ending that it had. */
export function encodeLike(text: string, original: Buffer | undefined): Buffer {
  if (!original) return Buffer.from(text);
  const encoding = encodingOf(original);
  const old = exactText(original);
  const body = old.includes("\r\n") ? withEndingsOf(withoutBom(old), text) : text;
  const whole = (old.startsWith(BOM) ? BOM : "") + body;
  if (encoding === "utf16be") return Buffer.from(whole, "utf16le").swap16();
  return Buffer.from(encoding === "latin1" ? withEscapes(whole) : whole, encoding);
}

/** Latin-1 would keep only a character's low byte, which could be a quote or a line break. */
function withEscapes(text: string): string {
  return text.replace(/[\u0100-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Latin-1 maps every byte to a character and back, so a file in any one-byte encoding comes through whole. */
function encodingOf(bytes: Buffer): Encoding {
  const mark = bytes.length % 2 === 0 ? bytes.toString("hex", 0, 2) : "";
  if (mark === "fffe") return "utf16le";
  if (mark === "feff") return "utf16be";
  return isUtf8(bytes) ? "utf8" : "latin1";
}

function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

function withEndingsOf(old: string, text: string): string {
  const oldLines = old.split(/(?<=\n)/);
  const crlfCount = oldLines.filter((line) => line.endsWith("\r\n")).length;
  const usual = crlfCount * 2 >= oldLines.length ? "\r\n" : "\n";
  const plainLines = oldLines.map((line) => line.replace("\r\n", "\n"));

  const lines: string[] = [];
  let position = 0;
  for (const { added, removed, value } of diffArrays(plainLines, text.split(/(?<=\n)/))) {
    if (added) lines.push(value.join("").replaceAll("\n", usual));
    else if (!removed) lines.push(oldLines.slice(position, position + value.length).join(""));
    if (!added) position += value.length;
  }
  return lines.join("");
}
