import { createReadStream, readFileSync, statSync } from "node:fs";
import { errorCode, errorMessage, Problem } from "@reflexion/core";

export interface InputKind {
  mostMib: number;
  /** What to do about one that is larger. */
  ifTooLarge: string;
  example: string;
}

export const LOG: InputKind = {
  mostMib: 100,
  ifTooLarge: "Give its end: tail -n 10000 FILE | reflexion recall",
  example: "npm test 2>&1 | reflexion recall",
};

export const LESSON_FILE: InputKind = {
  mostMib: 400,
  ifTooLarge: "Import it in parts: split -l 50000 FILE",
  example: "reflexion vault import lessons.jsonl",
};

const FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENAMETOOLONG: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

/** The bytes of a file, or of standard input for `-` or no file. */
export async function readInput(file: string | undefined, kind: InputKind): Promise<Buffer> {
  const path = file === "-" ? undefined : file;
  const refusal = (fault: string, hint: string) =>
    new Problem("usage", "bad-file", `Cannot read ${path?.slice(0, 200) ?? "standard input"}: ${fault}.`, hint);
  const bytes = await readUpTo(path, kind.mostMib * 1024 ** 2).catch((error) => {
    throw refusal(FAULTS[errorCode(error) ?? ""] ?? errorMessage(error), `For example: ${kind.example}`);
  });
  if (!bytes) throw refusal(`it is over the limit of ${kind.mostMib} MiB`, kind.ifTooLarge);
  if (isCompressed(bytes)) throw refusal("it is compressed", "Unpack it first.");
  return bytes;
}

/** Undefined if there is more. A pipe has no size to ask for, and may never end. */
async function readUpTo(path: string | undefined, most: number): Promise<Buffer | undefined> {
  const stat = path === undefined ? undefined : statSync(path);
  if (path && stat?.isFile()) return stat.size > most ? undefined : readFileSync(path);
  if (!path && process.stdin.isTTY) process.stderr.write("Paste the text, then press Ctrl-D.\n");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path ? createReadStream(path) : process.stdin) {
    size += chunk.length;
    if (size > most) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** CI services hand their logs out as zip or gzip, which would otherwise read as text with no failure. */
function isCompressed(bytes: Buffer): boolean {
  return /^(?:1f8b|504b0304)/.test(bytes.toString("hex", 0, 4));
}
