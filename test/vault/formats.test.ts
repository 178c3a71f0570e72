import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FailureList, LessonList, ShownRun } from "../../packages/core/src/index.ts";
import { MIGRATIONS } from "../../packages/vault/src/file/migrate.ts";
import { folder } from "../support/folders.ts";
import { CLOCK, draft, engine } from "../support/vaults.ts";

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
