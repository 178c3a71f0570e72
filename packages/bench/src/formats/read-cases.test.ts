import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { folder } from "../../../../test/support/folders.ts";
import { readCases } from "./read-cases.ts";

const task = (id) => ({
  task_id: id,
  text: "Add two numbers.",
  test_list: ["assert add(1, 2) == 3", "assert add(0, 0) == 0"],
});
const LINES = `${JSON.stringify(task(1))}\n${JSON.stringify(task(2))}\n`;
const fileOf = (content) => join(folder({ tasks: content }), "tasks");

test.for([
  ["JSON Lines", LINES],
  ["an array", JSON.stringify([task(1), task(2)], null, 2)],
  ["gzip", gzipSync(LINES)],
  ["a BOM, CRLF and blank lines", `\ufeff${LINES.replaceAll("\n", "\r\n\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${LINES}`, "utf16le")],
])("tasks are read from %s", ([, content]) => {
  expect(readCases(fileOf(content)).map(({ id }) => id)).toEqual(["1", "2"]);
});

test("a task shows its first test, and its exam holds them all", () => {
  const [first] = readCases(fileOf(LINES));
  expect(first.task).toContain("add(1, 2)");
  expect(first.task).not.toContain("add(0, 0)");
  expect(first.exam("").files["exam.py"]).toContain("add(0, 0)");
});

test.for([
  [`${LINES}{`, "line 3: this is not JSON"],
  [LINES + JSON.stringify(task(1)), "line 3: the id 1 was used before"],
  [`${LINES}{"task_id": 3}`, "line 3: this is no record of MBPP"],
  ['{"question": "?"}', "line 1: this is in no known format"],
])("a bad file is refused with the place: %#", ([content, fault]) => {
  expect(() => readCases(fileOf(content))).toThrow(fault);
});

test("a huge file is refused before it is read", () => {
  const file = fileOf("");
  truncateSync(file, 2 ** 33);
  expect(() => readCases(file)).toThrow("larger than 256 MiB");
});
