import { isUtf8 } from "node:buffer";
import { diffArrays } from "diff";

const BOM = "\ufeff";

/** A file as the roles see it: LF line endings and no BOM. Undefined if it is binary. */
export function decodeText(bytes: Buffer): string | undefined {
  if (bytes.includes(0)) return undefined;
  return withoutBom(bytes.toString(encodingOf(bytes))).replaceAll("\r\n", "\n");
}

/** Text as bytes in the original's manner: its encoding, its BOM, and on each unchanged line the ending that it had. */
export function encodeLike(text: string, original: Buffer | undefined): Buffer {
  if (!original) return Buffer.from(text);
  const encoding = encodingOf(original);
  const old = original.toString(encoding);
  const body = old.includes("\r\n") ? withEndingsOf(withoutBom(old), text) : text;
  return Buffer.from((old.startsWith(BOM) ? BOM : "") + body, encoding);
}

/** Latin-1 maps every byte to a character and back, so a file in any one-byte encoding comes through whole. */
function encodingOf(bytes: Buffer): "utf8" | "latin1" {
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
