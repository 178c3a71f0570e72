import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FailureList, LessonList, ShownRun } from "../../packages/core/src/index.ts";
import { openDatabase } from "../../packages/vault/src/file/driver.ts";
import { MIGRATIONS } from "../../packages/vault/src/file/migrate.ts";
import { folder } from "../support/folders.ts";
import { CLOCK, draft, engine, jsonl } from "../support/vaults.ts";

// A fixture is never regenerated: it stands for the vaults that users have.
test.each(MIGRATIONS.map((_, index) => index + 1))(
  "a vault of format %i opens, and all of it can be read",
  async (format) => {
    const home = folder();
    copyFileSync(new URL(`fixtures/format-${format}.db`, import.meta.url), join(home, "vault.db"));
    const vault = await engine({ home });

    const { lessons } = LessonList.parse(await vault.listLessons());
    expect(lessons.map(({ origin }) => origin).sort()).toEqual(["imported", "reported", "verified"]);
    expect(FailureList.parse(await vault.listFailures({ q: "clock" })).total).toBe(1);
    expect(await vault.recall(CLOCK)).toMatchObject({ matches: [{ origin: "verified" }] });
    const { runs } = await vault.listRuns();
    const shown = await Promise.all(runs.map(async ({ id }) => ShownRun.parse(await vault.showRun(id))));
    expect(shown.map(({ solvedBy }) => solvedBy)).toEqual(["replay", "model"]);

    const project = await vault.project("later");
    expect(await project.replays()).toMatchObject([{ kind: "migration", line: "start = time.perf_counter()" }]);
    expect(project.met([draft().failure])).toEqual([]);
  },
);

/** The first fixture, after the statements have made it as some user's was. */
async function formatOne(statements) {
  const home = folder();
  copyFileSync(new URL("fixtures/format-1.db", import.meta.url), join(home, "vault.db"));
  openDatabase(join(home, "vault.db")).exec(statements).close();
  return engine({ home });
}

test("format 1's edits stay guarded, and its lessons can be listed by trust", async () => {
  const vault = await formatOne("update lessons set edited_at = 1 where origin = 'imported'");
  const [{ id, advice, failure }] = (await vault.listLessons({ origin: "imported", trust: "unreviewed" })).lessons;
  await expect(vault.restoreLesson(id)).rejects.toMatchObject({ code: "nothing-to-restore" });
  await vault.importLessons(jsonl({ id, output: failure.output, advice: "Theirs." }));
  expect((await vault.showLesson(id)).advice).toBe(advice);
  expect((await vault.restoreLesson(id)).advice).toBe("Theirs.");
});

test("format 1's garbled advice for an added import is put right", async () => {
  const rewrite = {
    version: 1,
    before: "reduce",
    after: "from functools import reduce\nreduce",
    rules: [{ kind: "add" }],
  };
  const vault = await formatOne(`update lessons set rewrite = '${JSON.stringify(rewrite)}',
    advice = 'Replace \`reduce\` with \`from functools import reduce reduce\`.' where origin = 'verified'`);
  expect(await vault.adviceFor(CLOCK)).toEqual(["Add `from functools import reduce`."]);
});

test("format 1's killed runs show their spend, and its solved ones count as cures", async () => {
  const vault = await formatOne(
    "update runs set outcome = null, solved_by = null, attempts = 0, model_calls = 0, tokens = 0 where model_calls > 0",
  );
  const listed = (await vault.listRuns()).runs[1];
  const { attempts, modelCalls, tokens, costUsd } = await vault.showRun(listed.id);
  expect(modelCalls).toBeGreaterThan(0);
  expect(listed).toMatchObject({ attempts, modelCalls, tokens: tokens.input + tokens.output, costUsd });
  expect(await vault.stats()).toMatchObject({ cures: { lesson: 1 }, leftOut: [{ outcome: "unfinished", runs: 1 }] });
});
