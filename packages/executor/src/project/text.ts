import { attempt, decode, encode } from "@reflexion/files";
import { diffArrays } from "diff";

/** A file as the roles see it: LF line endings and no BOM. Undefined if it is binary. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = decode(bytes);
  return text.includes("\0") ? undefined : text.replaceAll("\r\n", "\n");
}

/** Whether the file would come back as it is. One that breaks the encoding which its BOM names would not. */
export function isEditable(bytes: Buffer): boolean {
  return encode(decode(bytes), bytes).equals(bytes);
}

/** The first character of the text that the original's encoding has no byte for. */
export function unencodable(text: string, original: Buffer): string | undefined {
  const lacks = (some: string) => attempt(() => !encode(some, original), true);
  return lacks(text) ? [...new Set(text)].find(lacks) : undefined;
}

/** Text as bytes in the original's manner: its encoding, its BOM, and on each unchanged line the ending that it had. */
export function encodeLike(text: string, original: Buffer | undefined): Buffer {
  if (!original) return Buffer.from(text);
  const old = decode(original);
  return encode(old.includes("\r\n") ? withEndingsOf(old, text) : text, original);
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
