import { isUtf8 } from "node:buffer";
import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

// A file's name is bytes, and need not be UTF-8. As in Python, each byte that is not is carried as a lone surrogate.

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export interface Entry {
  name: string;
  kind: Pick<Dirent, "isDirectory" | "isFile" | "isSymbolicLink">;
}

/** In order of name. */
export function entriesOf(root: string, folder: string): Entry[] {
  const entries = readdirSync(onDisk(root, folder), { withFileTypes: true, encoding: "buffer" });
  return entries.map((kind) => ({ name: nameOf(kind.name), kind })).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Whether the path can go into a prompt, a diff or an argument list as it is. */
export function isPlainName(path: string): boolean {
  return !ESCAPED_BYTE.test(path);
}

/** The path as the file system knows it. */
export function onDisk(root: string, path: string): string | Buffer {
  if (isPlainName(path)) return join(root, path);
  const parts = join(root, path).split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part) => (isPlainName(part) ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_BASE))),
  );
}

function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));
}
