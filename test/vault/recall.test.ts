import { expect, test } from "vitest";
import { folder, write } from "../support/folders.ts";
import { CLOCK, diffOf, draft, engine, jsonl, REWRITE, traceback } from "../support/vaults.ts";

test("a match says why, and recall stores nothing", async () => {
  const vault = await engine();
  const id = (await vault.project("timer")).learn(draft());
  const { failure, matches } = await vault.recall(CLOCK.replace("/srv/app/main", "/opt/other"));
  expect(failure).toMatchObject({ type: "AttributeError", file: "/opt/other.py" });
  expect(matches).toMatchObject([
    {
      id,
      origin: "verified",
      reason: "The same AttributeError, about the same names. Its fix was seen to pass in timer.",
    },
  ]);
  expect((await vault.listFailures()).total).toBe(0);
  expect((await vault.showLesson(id)).record.shown).toBe(0);
});

test("a missing name matches only exactly", async () => {
  const vault = await engine();
  await vault.importLessons(jsonl({ output: CLOCK, advice: "clock" }));
  expect(await vault.adviceFor(CLOCK.replace("'clock'", "'clocks'"))).toEqual([]);
});

test("no-break spaces from a web page are spaces", async () => {
  const vault = await engine();
  await vault.importLessons(jsonl({ output: CLOCK.replaceAll(" ", "\u00a0"), advice: "clock" }));
  expect(await vault.adviceFor(CLOCK)).toEqual(["clock"]);
  expect(await vault.adviceFor(CLOCK.replace("no attribute", "no\u00a0attribute"))).toEqual(["clock"]);
});

test("full text finds a reworded message, and not one about another thing", async () => {
  const vault = await engine();
  const error = (kinds, given) => traceback(`TypeError: int() argument must be a string or ${kinds}, not '${given}'`);
  await vault.importLessons(jsonl({ output: error("a number", "list"), advice: "Take one item." }));
  const [match] = (await vault.recall(error("a real number", "list"))).matches;
  expect(match.reason).toMatch(/^Nearly the same wording/);
  expect(match.score).toBeLessThan((await vault.recall(error("a number", "list"))).matches[0].score);
  expect(await vault.adviceFor(error("a number", "dict"))).toEqual([]);
  expect(await vault.adviceFor(error("a real number", "list").replace("TypeError", "ValueError"))).toEqual([]);
});

test("a match says how the library's version differs here", async () => {
  const cwd = folder({ "node_modules/left-pad/package.json": '{"version": "2.0.0"}' });
  const vault = await engine({ cwd });
  const output =
    "file:///srv/app/main.mjs:1\nimport { pad } from 'left-pad';\n         ^^^\n" +
    "SyntaxError: The requested module 'left-pad' does not provide an export named 'pad'\n" +
    "    at ModuleJob._instantiate (node:internal/modules/esm/module_job:123:21)\n";
  await vault.importLessons(jsonl({ output, advice: "Import the default.", libraries: { "left-pad": "1.3.0" } }));
  const [match] = (await vault.recall(output)).matches;
  expect(match.versions).toEqual([{ name: "left-pad", learned: "1.3.0", here: "2.0.0" }]);
  expect(match.reason).toContain("Learned with left-pad 1.3.0 (2.0.0 here).");
});

test("a symptom is recalled only in its own project", async () => {
  const vault = await engine();
  const output = traceback("KeyError: 'name'");
  await vault.addLesson({ output, advice: "Rename the column." });
  expect(await vault.adviceFor(output)).toEqual(["Rename the column."]);
  expect(await (await engine({ home: vault.home })).adviceFor(output)).toEqual([]);
});

test("text that no language reads matches the same text", async () => {
  const vault = await engine();
  await vault.addLesson({ output: "the tap  is dry", advice: "Open the valve." });
  expect(await vault.adviceFor("\x1b[31mthe tap is dry\x1b[0m\r\n")).toEqual(["Open the valve."]);
  expect(await vault.recall("the tap is wet")).toMatchObject({ failure: null, matches: [] });
});

test("a later failure in the log is reported where it has a lesson", async () => {
  const vault = await engine();
  await vault.importLessons(jsonl({ output: CLOCK, advice: "clock" }));
  const log = `${traceback("ModuleNotFoundError: No module named 'yaml'")}\nNext job\n\n${CLOCK}`;
  const { matches, others } = await vault.recall(Buffer.from(`\ufeff${log}`, "utf16le"));
  expect([...matches, ...others.flatMap((other) => other.matches)]).toMatchObject([{ advice: "clock" }]);
});

test("the same fix in two projects is one lesson, and another cure is another", async () => {
  const vault = await engine();
  const [timer, watch] = [await vault.project("timer"), await vault.project("watch")];
  const id = timer.learn(draft());
  watch.shown(watch.matchesOf(draft().failure));
  const diff = diffOf("print(time.clock() - start)", "print(time.perf_counter() - start)", "watch.py");
  expect(watch.learn(draft(CLOCK, { diff, rewrite: REWRITE }))).toBe(id);
  expect(await vault.showLesson(id)).toMatchObject({
    rewrite: REWRITE,
    record: { confirmed: 2, shown: 1, helped: 1, failed: 0, projects: 2 },
  });

  const other = watch.learn(draft(CLOCK, { diff: diffOf("time.clock()", "time.process_time()") }));
  expect((await vault.recall(CLOCK)).matches.map((match) => match.id)).toEqual([id, other]);
});

test("a private project's lessons stay with it, from the moment that it says so", async () => {
  const vault = await engine();
  const [secret, other] = [await vault.project("secret"), await vault.project("other")];
  const { failure } = draft();
  const id = secret.learn(draft(CLOCK, { rewrite: REWRITE }));
  expect(await other.replays()).toMatchObject([{ id, kind: "migration", confidence: "sure" }]);

  write(secret.root, { "reflexion.json": '{"private": true}' });
  expect(other.matchesOf(failure)).toEqual([]);
  expect(await other.replays()).toEqual([]);
  expect(await vault.adviceFor(CLOCK)).toEqual([]);
  expect((await vault.exportFor([failure])).total).toBe(0);
  expect(await vault.exportLessons()).toMatchObject({ text: "", withheld: 1 });
  expect((await vault.exportLessons({ includePrivate: true })).total).toBe(1);
  expect(await (await engine({ home: vault.home, cwd: secret.root })).adviceFor(CLOCK)).toHaveLength(1);
  expect(other.learn(draft())).not.toBe(id);
});

test("a near rewrite is offered for replay and never as advice", async () => {
  const vault = await engine();
  const project = await vault.project("timer");
  const id = project.learn(draft(CLOCK, { rewrite: REWRITE }));
  const output = traceback("AttributeError: module 'clocks' has no attribute 'clock'");
  expect(await project.replays(output)).toMatchObject([{ id, confidence: "unsure" }]);
  expect(project.matchesOf(draft(output).failure)).toEqual([]);
});

test("a fixed failure that returns is marked, and meeting it elsewhere is no return", async () => {
  const vault = await engine();
  const [timer, watch] = [await vault.project("timer"), await vault.project("watch")];
  const { failure } = draft();
  const status = async () => (await vault.listFailures()).failures.map((each) => each.status);
  timer.met([failure]);
  timer.diagnosed(failure.fingerprint, { source: "rule", cause: "", strategy: "Importing clock." }, false);
  const id = timer.learn(draft());
  timer.fixed([failure]);
  expect(await status()).toEqual(["fixed"]);
  expect(watch.met([failure])).toEqual([]);
  expect(await status()).toEqual(["open"]);
  expect(timer.met([failure])).toEqual([failure]);

  const { failures } = await vault.listFailures({
    q: "clock",
    status: "returned",
    project: "watch",
    origin: "verified",
  });
  expect(failures).toMatchObject([{ count: 3, lessonIds: [id] }]);
  expect(failures[0].projects.sort()).toEqual(["timer", "watch"]);
  expect((await vault.showFailure(failures[0].id)).sightings).toHaveLength(3);
  expect((await vault.recall(CLOCK)).tried).toEqual(["Importing clock."]);
  expect((await vault.listFailures({ origin: "imported" })).total).toBe(0);
});
