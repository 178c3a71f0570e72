import { statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { folder, repository, write } from "../support/folders.ts";
import { user } from "../support/user.ts";
import { CLOCK, diffOf, engine, jsonl, REWRITE } from "../support/vaults.ts";

const numbered = (from, count) =>
  Array.from({ length: count }, (_, n) => jsonl({ output: CLOCK, advice: `Advice ${from + n}.` })).join("");

test("a lesson is added, recalled, edited and shown", async () => {
  const { reflexion, start } = await user();
  const root = folder({ "error.log": CLOCK, "fix.diff": diffOf("time.clock()", "time.monotonic()") });
  const { id } = (
    await reflexion(root, "vault", "add", "error.log", "--advice", "Old.", "--diff", "fix.diff", "--json")
  ).json;
  await reflexion(root, "vault", "edit", id, "--advice", "Use monotonic.", "--related", "clocks");
  const { stdout } = await start(root, ["recall"], CLOCK).result;
  expect(stdout).toMatch(
    /Reported, and not confirmed here\.\n {2}Advice: Use monotonic\.\n {2}See: clocks\n.*\+time\.monotonic/s,
  );
  expect((await reflexion(root, "vault", "search", "-x", "--json")).json.total).toBe(0);
  expect((await reflexion(root, "vault", "show", id)).stdout).toContain("Advice\n  Use monotonic.");
});

test("a log that cannot be read is refused with the cause", async () => {
  const { reflexion } = await user();
  const root = folder({ "log.gz": gzipSync(CLOCK), "huge.log": "" });
  truncateSync(join(root, "huge.log"), 101 * 1024 ** 2);
  const causes = { "absent.log": "no such file", ".": "folder", "log.gz": "compressed", "huge.log": "100 MiB" };
  for (const [file, cause] of Object.entries(causes)) {
    expect(await reflexion(root, "recall", file)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  }
});

test("first writers at once lose nothing", async () => {
  const { start, home } = await user();
  const imports = [0, 1, 2, 3, 4, 5].map((n) => start("/", ["vault", "import", "-"], numbered(n * 10, 10)).result);
  expect((await Promise.all(imports)).map(({ stderr }) => stderr).join("")).toBe("");
  expect((await (await engine({ home })).listLessons({ q: "advice" })).total).toBe(60);
  expect(statSync(join(home, "vault.db")).mode & 0o777).toBe(0o600);
});

test("an import killed while it writes leaves all of it or none", async () => {
  const { start, home } = await user();
  const vault = await engine({ home });
  await vault.importLessons(numbered(0, 1));
  const file = join(folder(), "many.jsonl");
  // More than SQLite's cache holds, so that pages reach the WAL before the commit.
  writeFileSync(file, numbered(1, 3000).replaceAll("Advice", "Advice ".repeat(1200)));
  const { child, result } = start("/", ["vault", "import", file]);
  while (child.exitCode === null && statSync(join(home, "vault.db-wal")).size < 2e6) await sleep(2);
  child.kill("SIGKILL");
  await result;
  const { total } = await vault.listLessons();
  expect([1, 3001]).toContain(total);
  expect((await vault.listLessons({ q: "advice" })).total).toBe(total);
});

test("an edit is restored and trust is withdrawn from the command line", async () => {
  const { reflexion, home } = await user();
  const id = "0123456789abcdef";
  const file = jsonl({ id, output: CLOCK, advice: "First.", rewrite: REWRITE });
  await (await engine({ home })).importLessons(file, { trust: true });
  const vault = (...args) => reflexion("/", "vault", ...args);
  expect((await vault("edit", id, "--advice", "Oops.")).stdout).toContain(`reflexion vault restore ${id}`);
  expect((await vault("restore", id)).stdout).toContain("Advice\n  First.");
  expect(await vault("restore", id)).toMatchObject({ code: 2, stderr: expect.stringContaining("no earlier words") });
  await vault("untrust", id);
  expect((await vault("list", "--trust", "withdrawn")).stdout).toMatch(/imported +migration +withdrawn/);
});

test("an added import is advised as one", async () => {
  const { reflexion, start } = await user();
  const code = "print(reduce(max, [1, 2]))\n";
  const root = repository({ "main.py": code });
  const { stderr } = await reflexion(root, "check", "--", "python3", "main.py");
  write(root, { "main.py": `from functools import reduce\n\n${code}` });
  await reflexion(root, "check", "--", "python3", "main.py");
  expect((await start(root, ["recall"], stderr).result).stdout).toContain(
    "Advice: Add `from functools import reduce`.",
  );
});
