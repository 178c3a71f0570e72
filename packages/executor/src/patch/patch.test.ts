import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../../../../test/support/folders.ts";
import { decodeText } from "../project/text.ts";
import { originalOf, patchBytes, patchOf } from "./patch.ts";

test.for([
  ["Windows-1252", (word) => Buffer.from(`# caf\xe9 \x80\x85\n${word} \xe9\n`, "latin1")],
  ["Shift JIS", (word) => Buffer.from(`# \x93\xfa\x96\x7b\r\n${word}\r\n`, "latin1")],
  ["CRLF and no last newline", (word) => Buffer.from(`é\r\n${word}\r\nend`)],
  ["a BOM", (word) => Buffer.from(`\ufeff${word} é\n`)],
  ["UTF-16", (word) => Buffer.from(`\ufeffé\r\n${word}\r\nend\r\n`, "utf16le")],
])("git applies the diff of a file with %s", ([, bytesWith]) => {
  const path = "größe 日.txt";
  const root = repository({ [path]: bytesWith("old") });
  const patch = patchOf({ [path]: decodeText(bytesWith("new")), "new.txt": "→\n" }, (name) => originalOf(root, name));
  execFileSync("git", ["apply", "-"], { cwd: root, input: patchBytes(patch), stdio: "pipe" });
  expect([readFileSync(join(root, path)), readFileSync(join(root, "new.txt"), "utf8")]).toEqual([
    bytesWith("new"),
    "→\n",
  ]);
});
