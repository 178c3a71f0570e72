import { expect, test } from "vitest";
import { patchName } from "./deliver.ts";
import { readJobs } from "./job-file.ts";

const GOOD = '{"id": "a", "task": "Print 7."}';

test("ids default to the line, and paths are relative to the file", () => {
  const lines = [{ directory: "api" }, { repository: "../web" }, { repository: "git@example.com:team/web.git" }];
  const text = `\ufeff${lines.map((line) => JSON.stringify({ ...line, command: "make" })).join("\r\n\r\n")}`;
  expect(readJobs(text, "/jobs")).toMatchObject([
    { id: "line-1", directory: "/jobs/api" },
    { id: "line-3", repository: "/web" },
    { id: "line-5", repository: "git@example.com:team/web.git" },
  ]);
});

test.for([
  ["{", "it is not JSON"],
  ["[]", "it is a list"],
  ["null", "expected object"],
  [GOOD, 'line 1 has the id "a" too'],
  ['{"directory": "x"}', '"command": it is missing'],
  ['{"directory": "x", "command": []}', '"command"'],
  ['{"directory": "x", "repository": "y", "command": "make"}', "directory"],
  ['{"task": "x", "language": "cobol"}', '"language"'],
  ['{"task": "x", "model": "agent:sh"}', "model"],
])("%s is refused with its line", ([line, fault]) => {
  expect(() => readJobs(`${GOOD}\n\n${line}`, "/")).toThrow(new RegExp(`line 3: .*${fault}`));
});

test("a file with no jobs is refused", () => {
  expect(() => readJobs("\n", "/")).toThrow("no jobs");
});

test("any id gives a distinct, plain file name", () => {
  const names = ["api", "team/api", "team_api", "../api", "-rf", "é".repeat(300)].map(patchName);
  expect(names[0]).toBe("api.patch");
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[^./-][^/]{0,60}\.patch$/);
});
