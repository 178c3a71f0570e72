import { expect, test } from "vitest";
import { heldReply } from "../../../test/support/dashboard.ts";
import { repository } from "../../../test/support/folders.ts";
import {
  clockFix,
  clockProject,
  INITIALS,
  INITIALS_HALF,
  INITIALS_RIGHT,
  initialsWrong,
  NODE_TEST,
  UNITTEST,
} from "../../../test/support/projects.ts";
import { replyWith } from "../../../test/support/server.ts";
import { ROLES, user } from "../../../test/support/user.ts";
import { eventually, expectAccessible, visit, withChromium } from "./fixtures/browser.ts";

withChromium();

const texts = (page, selector) => page.locator(selector).allTextContents();

test("a run shows its tests step by step and what the coder read, and its failure the diagnoses", async () => {
  const me = await user({
    coder: ["FIND initials(", ...[initialsWrong(0), INITIALS_HALF, INITIALS_RIGHT].map((files) => replyWith(files))],
    reflector: [JSON.stringify({ cause: "Only one word is read.", strategy: "Take a letter from each." })],
  });
  const { id } = (await me.fix(repository(INITIALS, "names"), NODE_TEST)).json;
  const { page, see, follow } = await visit(me);
  await page.goto(`/runs/${id}`);
  await see("Found by the model");
  const tallies = [...new Set(await texts(page, ".cures .tests"))];
  expect(tallies).toEqual(["0 passed, 2 failed", "1 passed, 1 failed", "2 passed, 0 failed"]);
  expect(await texts(page, ".looks code")).toEqual(["FIND initials("]);
  await see(`reflexion undo ${id}`);
  await expectAccessible(page);

  await follow("Failures");
  await page.locator(".row-link").last().waitFor();
  const { failures } = (await me.reflexion("/", "vault", "failures", "--json")).json;
  const diagnosed = failures.find(({ diagnoses }) => diagnoses.some(({ helped }) => helped === false));
  await page.goto(`/failures/${diagnosed.id}`);
  await page.locator(".entries li", { hasText: "Take a letter from each." }).getByText("Helped").first().waitFor();
  await page.locator(".entries li").getByText("Did not help").waitFor();
  await expectAccessible(page);
});

test("a partial run gives the command that writes it, and its failure names the project that still has it", async () => {
  const me = await user({ coder: [replyWith(clockFix("timer"))] });
  await me.fix(repository(clockProject("timer"), "stopwatch"), UNITTEST);
  const red = {
    "test_red.py": "import unittest\n\n\nclass Red(unittest.TestCase):\n    def test_red(self):\n        self.fail()\n",
  };
  const root = repository({ ...clockProject("laps"), ...red }, "racing");
  const { id } = (await me.reflexion(root, "fix", "--json", "--model", "none", "--", ...UNITTEST)).json;
  const { page, see, follow } = await visit(me);
  await page.goto(`/runs/${id}`);
  await see("Partly mended");
  await see(/Found by lesson \w{8}/);
  expect(await texts(page, ".ending .command")).toContain(`reflexion runs apply ${id} --partial`);

  await follow("Failures");
  await follow("AttributeError");
  await see("Still in racing");
  await page.getByRole("row", { name: /stopwatch Fixed/ }).waitFor();
  await follow("Overview");
  await see("50% of 2 cures");
  expect((await texts(page, ".savings li"))[0]).toBe("A lesson1cure");
});

test("the figures are those of --json, for a live, a killed and a --no-vault run", async () => {
  const held = heldReply("");
  const wrong = replyWith(initialsWrong(0));
  const me = await user({ coder: [wrong, wrong, held.reply] });
  const json = async (...args) => (await me.reflexion("/", ...args, "--json")).json;
  await me.fix(repository(INITIALS, "first"), NODE_TEST, "--no-vault", "--attempts", "1");
  const run = me.start(repository(INITIALS, "second"), ["fix", ...ROLES, "--", ...NODE_TEST]);
  await held.asked;
  const { page, see, follow, rows, fact } = await visit(me);
  await page.goto("/runs?outcome=running");
  await eventually(rows).toEqual(["second node --test"]);
  const [live] = (await json("runs", "list", "--outcome", "running")).runs;
  expect(live).toMatchObject({ attempts: 1, costUsd: null });
  expect(live.tokens).toBeGreaterThan(0);
  expect((await texts(page, "td.number")).slice(0, 3)).toEqual(["1", live.tokens.toLocaleString("en"), "Unknown"]);

  await page.setViewportSize({ width: 1280, height: 400 });
  await follow("second");
  await eventually(() => page.evaluate("scrollY > 0 && scrollY + innerHeight + 1 >= document.body.scrollHeight")).toBe(
    true,
  );
  await expectAccessible(page);
  run.child.kill("SIGKILL");
  await see(`reflexion runs resume ${live.id}`);
  expect([await fact("Model calls"), await fact("Cost")]).toEqual([String(live.modelCalls), "Unknown"]);
  await page.goto("/runs?outcome=killed");
  await eventually(rows).toEqual(["second node --test"]);

  await follow("Overview");
  await see("Left out: 1 unfinished.");
  expect((await json("vault", "stats")).categories).toMatchObject([{ category: "logic", runs: 1 }]);
  expect(await texts(page, ".bars li:has(a)")).toEqual(["logic0%of 1"]);
});

test("a guess from the library is marked, and waits with the command that applies it", async () => {
  const me = await user();
  const root = repository({
    "shout.py": 'import textwrap\n\n\ndef shout():\n    return textwrap.indent("a", prefixes="!")\n',
    "test_shout.py": `import unittest

from shout import shout


class Shout(unittest.TestCase):
    def test_shout(self):
        self.assertEqual(shout(), "!a")
`,
  });
  const { id } = (await me.reflexion(root, "fix", "--json", "--model", "none", "--", ...UNITTEST)).json;
  const { page, see } = await visit(me);
  await page.goto(`/runs/${id}`);
  await see("Found by the library");
  await see("Needs your word. It is a guess");
  expect(await texts(page, ".ending .command")).toEqual([`reflexion runs apply ${id}`]);
  await expectAccessible(page);
  await me.reflexion(root, "runs", "apply", id);
  await see("you have applied it");
});
