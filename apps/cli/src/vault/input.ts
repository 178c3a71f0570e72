import { readFileSync } from "node:fs";
import { errorCode, errorMessage, Problem } from "@reflexion/core";

const FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  ENAMETOOLONG: "there is no such file",
  ERR_FS_FILE_TOO_LARGE: "it is too large",
};

/** The bytes of a file, or of standard input for `-` or no file. `example` shows how the command is used. */
export async function readInput(file: string | undefined, example: string): Promise<Buffer> {
  const bytes = file === undefined || file === "-" ? await standardInput() : readFile(file, example);
  if (!isCompressed(bytes)) return bytes;
  throw new Problem("usage", "bad-file", `${file ?? "The input"} is compressed.`, "Unpack it first.");
}

function readFile(file: string, example: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const fault = FAULTS[errorCode(error) ?? ""] ?? errorMessage(error);
    throw new Problem("usage", "bad-file", `Cannot read ${file.slice(0, 200)}: ${fault}.`, `For example: ${example}`);
  }
}

async function standardInput(): Promise<Buffer> {
  if (process.stdin.isTTY) process.stderr.write("Paste the text, then press Ctrl-D.\n");
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** CI services hand their logs out as zip or gzip, which would otherwise read as text with no failure. */
function isCompressed(bytes: Buffer): boolean {
  return /^(?:1f8b|504b0304)/.test(bytes.toString("hex", 0, 4));
}
