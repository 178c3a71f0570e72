/// <reference lib="es2024.string" />
import { isUtf8 } from "node:buffer";
import { type Dirent, readdirSync } from "node:fs";

// A file's name is bytes, and need not be UTF-8. As in Python, each byte that is not is carried as a lone surrogate.

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export interface Entry {
  name: string;
  kind: Pick<Dirent, "isDirectory" | "isFile" | "isSymbolicLink">;
}

/** In order of name. */
export function entriesOf(root: string, folder: string): Entry[] {
  const place = onDisk(root, folder);
  let entries: Entry[] = readdirSync(place, { withFileTypes: true }).map((kind) => ({ name: kind.name, kind }));
  // Names as bytes are several times slower to read, so they are asked for only where one was not UTF-8.
  if (entries.some(({ name }) => name.includes("\ufffd"))) {
    const exact = readdirSync(place, { withFileTypes: true, encoding: "buffer" });
    entries = exact.map((kind) => ({ name: nameOf(kind.name), kind }));
  }
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function namesOf(root: string, folder: string): string[] {
  return entriesOf(root, folder).map(({ name }) => name);
}

/** Whether the path can go into a prompt, a diff or an argument list as it is. */
export function isPlainName(path: string): boolean {
  return path.isWellFormed();
}

/** The path as the file system knows it. */
export function onDisk(root: string, path: string): string | Buffer {
  // Both are normal already, and `join` would be a large part of the cost of each file.
  const whole = root && path ? `${root}/${path}` : root || path;
  if (isPlainName(whole)) return whole;
  const parts = whole.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part) => (isPlainName(part) ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_BASE))),
  );
}

function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));
}
