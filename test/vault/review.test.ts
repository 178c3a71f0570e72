import { expect, test } from "vitest";
import { CLOCK, clockTo, draft, engine, jsonl, REWRITE, traceback } from "../support/vaults.ts";

const ID = "0123456789abcdef";
const line = (fields = {}) => jsonl({ id: ID, output: CLOCK, cause: "Gone.", advice: "First.", ...fields });

test("the preview is what every rule writes, whatever the file says", async () => {
  const vault = await engine();
  const [honest] = REWRITE.rules;
  const sly = { ...honest, rung: 1, to: { ...honest.to, via: { module: "shady", member: "perf_counter" } } };
  await vault.importLessons(line({ rewrite: { ...REWRITE, rules: [...clockTo("sleep").rules, sly] } }));
  const { preview, kind } = await vault.showLesson(ID);
  expect(kind).toBe("migration");
  expect(preview[0]).toEqual({ before: "import time\ntime.clock", after: "import time\ntime.sleep", isRun: true });
  expect(preview.slice(1)).toMatchObject([{ after: "from shady import perf_counter\ntime.perf_counter" }]);
});

test("rules that this release cannot run have no preview", async () => {
  const vault = await engine();
  await vault.importLessons(line({ rewrite: { ...REWRITE, version: 99 } }));
  expect((await vault.showLesson(ID)).preview).toEqual([]);
});

test("withdrawn trust outlasts an import and a passing check, until it is given again", async () => {
  const vault = await engine();
  const project = await vault.project("timer");
  const totals = () =>
    Promise.all(
      ["unreviewed", "trusted", "withdrawn"].map(async (trust) => (await vault.listLessons({ trust })).total),
    );
  const file = line({ rewrite: REWRITE });
  await vault.importLessons(file);
  expect(await totals()).toEqual([1, 0, 0]);
  await vault.trustLesson(ID);
  expect(await totals()).toEqual([0, 1, 0]);

  await vault.untrustLesson(ID);
  expect(await vault.importLessons(file, { trust: true })).toMatchObject({ untrusted: 0, withdrawn: 1 });
  expect(project.learn(draft(CLOCK, { rewrite: REWRITE }))).toBe(ID);
  expect(await totals()).toEqual([0, 0, 1]);
  expect(await project.replays()).toEqual([]);
  expect(await vault.adviceFor(CLOCK)).toEqual(["First."]);

  await vault.trustLesson(ID);
  expect(await project.replays()).toMatchObject([{ id: ID }]);
});

test("edits are taken back one at a time, in the search too", async () => {
  const vault = await engine();
  await vault.importLessons(line());
  await vault.editLesson(ID, { advice: "Second." });
  await vault.editLesson(ID, { advice: "Third.", cause: "Removed." });
  expect(await vault.restoreLesson(ID)).toMatchObject({ cause: "Gone.", advice: "Second." });
  expect(await vault.restoreLesson(ID)).toMatchObject({ advice: "First.", replaced: null });
  expect((await vault.listLessons({ q: "first" })).total).toBe(1);
  await expect(vault.restoreLesson(ID)).rejects.toMatchObject({ code: "nothing-to-restore" });
});

test("an edit guards only the words that it changed, and taking it back gives the file's latest", async () => {
  const vault = await engine();
  await vault.importLessons(line());
  expect(await vault.editLesson(ID, { advice: "First.", cause: "Gone.", related: [] })).toMatchObject({
    replaced: null,
  });
  await vault.editLesson(ID, { advice: "First.", cause: "Mine." });
  await vault.importLessons(line({ advice: "Theirs.", cause: "Theirs too." }));
  expect(await vault.showLesson(ID)).toMatchObject({ advice: "Theirs.", cause: "Mine." });
  expect(await vault.restoreLesson(ID)).toMatchObject({ advice: "Theirs.", cause: "Theirs too." });
});

test("an edit does not overwrite what was changed since it began", async () => {
  const vault = await engine();
  await vault.importLessons(line());
  const was = { cause: "Gone.", advice: "First." };
  await vault.editLesson(ID, { advice: "Elsewhere." });
  await expect(vault.editLesson(ID, { advice: "Here.", was })).rejects.toMatchObject({ code: "edit-conflict" });
  expect(await vault.editLesson(ID, { cause: "Here.", was })).toMatchObject({ advice: "Elsewhere.", cause: "Here." });
});

test("an export names the lessons whose rewrites it had to drop", async () => {
  const vault = await engine();
  await vault.importLessons(line({ rewrite: { ...REWRITE, after: "open('/home/ada/clock')" } }));
  const { text, droppedRewrites } = await vault.exportLessons();
  expect([JSON.parse(text).rewrite, droppedRewrites]).toEqual([null, [ID]]);
});

test("from another folder, a project's own lessons are recalled only when they are asked for", async () => {
  const vault = await engine();
  const symptom = traceback("KeyError: 'name'");
  (await vault.project("shop")).learn(draft(symptom, { advice: "Rename it." }));
  (await vault.project("secret", { "reflexion.json": '{"private": true}' })).learn(draft());
  const advice = async (options) => {
    const answers = await Promise.all([symptom, CLOCK].map((output) => vault.recall(output, options)));
    return answers.flatMap(({ matches }) => matches.map(({ advice }) => advice));
  };
  expect(await advice()).toEqual([]);
  expect(await advice({ project: "shop" })).toEqual(["Rename it."]);
  expect(await advice({ everyProject: true })).toEqual(["Rename it.", "Use perf_counter."]);
  await expect(advice({ project: "shpo" })).rejects.toMatchObject({ code: "not-found" });
});
