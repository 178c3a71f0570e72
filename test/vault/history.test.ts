import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, read, write } from "../support/folders.ts";
import { replyWith } from "../support/server.ts";
import { user } from "../support/user.ts";
import { engine, jsonl } from "../support/vaults.ts";

const COMMAND = ["python3", "main.py"];
const BROKEN = { "main.py": "import time\nprint(time.clock())\n" };
const MENDED = { "main.py": "import time\nprint(time.perf_counter())\n" };

test("a replay is on its lesson's record and in the statistics, and forget erases what runs quote", async () => {
  const { fix, reflexion, home } = await user({ coder: [replyWith(MENDED, "The quokka was removed.")] });
  const vault = await engine({ home });
  const teacher = folder(BROKEN, "timer");
  const taught = (await fix(teacher, COMMAND)).json;
  const [id] = taught.lessons.learned;
  expect((await fix(folder(BROKEN, "watch"), COMMAND, "--dry-run")).json.solvedBy).toBe("replay");
  expect((await vault.showLesson(id)).record).toMatchObject({
    shown: 1,
    replayed: 1,
    helped: 1,
    failed: 0,
    projects: 2,
  });
  expect(await vault.stats()).toMatchObject({
    ...{ runs: 2, solved: 2, replayed: 1, withoutModel: 1 },
    categories: [{ category: "name", fixRate: 1, flagged: false }],
    failures: { byStatus: { open: 1 } },
  });
  const { events, next } = await vault.runEvents(taught.id, 1);
  expect([events.at(-1).type, next]).toEqual(["finished", events.length + 1]);

  const { remains } = await vault.forgetLesson(id);
  expect(remains).toEqual([{ path: join(home, "runs", taught.id), reason: "undo needs it" }]);
  expect(readFileSync(join(home, "vault.db"), "latin1").match(/uokka|perf_counter/g)).toBeNull();
  expect((await reflexion(teacher, "runs", "show", "last")).code).toBe(0);
  expect((await reflexion(teacher, "undo")).code).toBe(0);
  expect(read(teacher, "main.py")).toBe(BROKEN["main.py"]);
});

test("a lesson that keeps failing is retired, its category is flagged, and trust brings it back", async () => {
  const { fix, reflexion, home } = await user({ coder: [replyWith({ "main.py": `${BROKEN["main.py"]}x = 1\n` })] });
  const vault = await engine({ home });
  const output = "AttributeError: module 'time' has no attribute 'clock'";
  await vault.importLessons(jsonl({ output, advice: "Define x." }));
  const root = folder(BROKEN);
  for (let run = 0; run < 3; run++) {
    expect((await fix(root, COMMAND, "--attempts", "1")).json.lessons.recalled).toHaveLength(1);
  }
  const [lesson] = (await vault.listLessons()).lessons;
  expect(lesson).toMatchObject({ retired: true, record: { shown: 3, failed: 3 } });
  expect(await vault.adviceFor(output)).toEqual([]);
  expect((await reflexion(root, "vault", "stats")).stdout).toMatch(
    /name +3 +0 +0 +0% +under 50%: look at .*repair\.md/,
  );
  await vault.trustLesson(lesson.id);
  expect(await vault.adviceFor(output)).toEqual(["Define x."]);
});

test("prune deletes old runs with their files, but never what undo needs", async () => {
  const { fix, reflexion, home, env } = await user({ coder: [replyWith(MENDED)] });
  // What the libraries say would be cached too, and its size is not this test's to know.
  env.REFLEXION_DERIVE = "off";
  const [standing, overwritten] = [folder(BROKEN), folder(BROKEN)];
  const kept = (await fix(standing, COMMAND)).json.id;
  await fix(overwritten, COMMAND);
  write(overwritten, { "main.py": "print(1)\n" });
  write(home, { "runs/abc123/delivery.json": "{}", "cache/packages/old/module.py": "x = 1\n" });
  const prune = async (...flags) => (await reflexion("/", "runs", "prune", "--json", ...flags)).json;

  expect(await prune("--keep", "0", "--dry-run")).toMatchObject({ removed: 1, spared: 1 });
  expect(await prune()).toMatchObject({ removed: 0, kept: 2, cacheBytes: 0 });
  expect(await prune("--max-size", "0", "--max-cache", "0")).toMatchObject({ removed: 1, kept: 1, cacheBytes: 6 });
  expect([readdirSync(join(home, "runs")), readdirSync(join(home, "applied"))]).toEqual([[kept], [`${kept}.json`]]);
  expect(existsSync(join(home, "cache/packages/old"))).toBe(false);
  expect((await reflexion("/", "vault", "list", "--json")).json.total).toBe(1);
  expect((await reflexion(standing, "undo")).code).toBe(0);
});
