import * as fs from "node:fs";
import { dirname } from "node:path";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { attempt, decode, encode, foldersUp, realPath } from "@reflexion/files";

/** Edits of other programs' files. None is made until all have been worked out. An absent file is empty text. */
export interface Draft {
  read(file: string): string;
  /** True if that changes it. */
  write(file: string, text: string): boolean;
  save(): void;
}

export function newDraft(): Draft {
  const originals = new Map<string, Buffer>();
  const texts = new Map<string, string>();
  function read(file: string): string {
    const bytes = originals.get(file) ?? bytesOf(file);
    originals.set(file, bytes);
    return texts.get(file) ?? decode(bytes);
  }
  return {
    read,
    write(file, text) {
      if (text === read(file)) return false;
      texts.set(file, text);
      return true;
    },
    save() {
      for (const file of texts.keys()) assertWritable(file);
      for (const [file, text] of texts) replace(file, text, originals.get(file) ?? Buffer.alloc(0));
    },
  };
}

export function unparsable(file: string, cause: string): Problem {
  const hint = "Nothing was changed. Mend it, and run this again.";
  return new Problem("usage", "bad-file", `${file} does not parse: ${cause}.`, hint);
}

function bytesOf(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return Buffer.alloc(0);
    throw unusable(file, error);
  }
}

function assertWritable(file: string): void {
  const existing = foldersUp(realPath(file)).filter((path) => fs.existsSync(path));
  try {
    for (const path of existing.slice(0, fs.existsSync(file) ? 2 : 1)) fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    throw unusable(file, error);
  }
}

/** A link stays a link, and a file keeps its mode and its encoding. One that has become empty goes. */
function replace(file: string, text: string, original: Buffer): void {
  const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  if (text === "" && !isLink) {
    fs.rmSync(file, { force: true });
    attempt(() => fs.rmdirSync(dirname(file)), undefined);
    return;
  }
  const target = realPath(file);
  const partial = `${target}.${process.pid}.partial`;
  const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
  fs.mkdirSync(dirname(target), { recursive: true });
  // An agent may later keep its keys in a file that is made here.
  fs.writeFileSync(partial, encode(text || (file.endsWith(".json") ? "{}\n" : ""), original), { mode: 0o600 });
  if (mode !== undefined) fs.chmodSync(partial, mode);
  fs.renameSync(partial, target);
}

function unusable(file: string, error: unknown): Problem {
  const hint = "Nothing was changed. Check its owner and its mode.";
  return new Problem("blocked", "unusable-file", `${file} cannot be changed: ${errorMessage(error)}.`, hint);
}
