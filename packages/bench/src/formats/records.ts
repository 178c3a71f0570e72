import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { savedText } from "@reflexion/files";

export interface Located {
  /** `line 3`, or in a JSON array `record 3`. */
  place: string;
  value: unknown;
}

/** The records of a JSON Lines file or a JSON array, gzipped or not. `hint` goes with any error. */
export function readRecords(file: string, hint: string): Located[] {
  const text = readText(file, hint);
  const parse = (json: string, place: string) => {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw new Problem("usage", "bad-record", `${file}, ${place}: this is not JSON (${errorMessage(error)}).`, hint);
    }
  };
  if (text.trimStart().startsWith("[")) {
    const values: unknown[] = parse(text, "line 1");
    return values.map((value, index) => ({ place: `record ${index + 1}`, value }));
  }
  return text.split("\n").flatMap((line, index) => {
    const place = `line ${index + 1}`;
    return line.trim() === "" ? [] : [{ place, value: parse(line, place) }];
  });
}

function readText(file: string, hint: string): string {
  try {
    const stored = readFileSync(file);
    const bytes = stored[0] === 0x1f && stored[1] === 0x8b ? gunzipSync(stored) : stored;
    return savedText(bytes);
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "does not exist" : `cannot be read (${errorMessage(error)})`;
    throw new Problem("usage", "unreadable-file", `${file} ${cause}.`, hint);
  }
}
