import { gunzipSync } from "node:zlib";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { readUpTo, savedText } from "@reflexion/files";

const MOST_MIB = 256;

export interface Located {
  /** `line 3`, or in a JSON array `record 3`. */
  place: string;
  value: unknown;
}

/** The records of a JSON Lines file or a JSON array, gzipped or not. `hint` goes with any error. */
export function readRecords(file: string, hint: string): Located[] {
  const text = savedText(readUnpacked(file, hint));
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

/** A file's bytes, unpacked. */
function readUnpacked(file: string, hint: string): Buffer {
  const most = MOST_MIB * 2 ** 20;
  try {
    const stored = readUpTo(file, most);
    if (!stored) throw new Error(`it is larger than ${MOST_MIB} MiB`);
    return stored[0] === 0x1f && stored[1] === 0x8b ? gunzipSync(stored, { maxOutputLength: most }) : stored;
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "does not exist" : `cannot be read (${errorMessage(error)})`;
    throw new Problem("usage", "unreadable-file", `${file} ${cause}.`, hint);
  }
}
