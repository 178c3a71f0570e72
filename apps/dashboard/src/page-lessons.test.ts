import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importLessons, traceback } from "../../../test/support/dashboard.ts";
import { folder } from "../../../test/support/folders.ts";
import { user } from "../../../test/support/user.ts";
import { CLOCK, clockTo, draft, engine, REWRITE } from "../../../test/support/vaults.ts";
import { eventually, expectAccessible, visit, withChromium } from "./fixtures/browser.ts";

const ID = "0123456789abcdef";
const LESSON = { id: ID, output: CLOCK, cause: "It is gone.", advice: "Use another clock." };

withChromium();

test("a review shows what the rules write and not what the file says, and trust can be withdrawn", async () => {
  const me = await user();
  await importLessons(me, [{ ...LESSON, rewrite: { ...REWRITE, rules: clockTo("sleep").rules } }]);
  const { page, see, follow, press, rows, fact } = await visit(me);
  await follow("Lessons");
  await press("To review (1)");
  await page.getByRole("row", { name: /Awaits review migration/ }).waitFor();
  await follow("AttributeError");
  await see("time.sleep");
  expect(await page.locator("main").textContent()).not.toContain("perf_counter");
  const { stdout } = await me.reflexion(folder(), "vault", "show", ID);
  expect([stdout.includes("+ time.sleep"), stdout.includes("perf_counter")]).toEqual([true, false]);

  await press("Trust");
  await page.getByRole("dialog").getByText("time.sleep").waitFor();
  await expectAccessible(page);
  await press("Trust it");
  await eventually(() => fact("Standing")).toBe("Trusted, and not yet replayed");
  await press("Withdraw trust");
  await press("Withdraw it");
  await see("you withdrew your trust");
  await page.locator(".crumbs a").click();
  await see("No lesson matches");
  await press("Withdrawn");
  await eventually(rows).toHaveLength(1);
});

test("a draft outlasts Escape and a reload, overwrites nothing unseen, and can be undone", async () => {
  const me = await user();
  await importLessons(me, [LESSON]);
  const vault = await engine({ home: me.home });
  const { page, see, press } = await visit(me);
  const words = () => page.locator(".statement .prose").allTextContents();
  await page.goto(`/lessons/${ID}`);
  await press("Edit");
  await page.getByLabel("Advice").fill("Mine.");
  await page.keyboard.press("Escape");
  await page.reload();
  await see("You have an edit that is not saved.");

  await vault.editLesson(ID, { cause: "Their cause.", advice: "Their advice." });
  await press("Edit");
  expect(await page.getByLabel("Advice").inputValue()).toBe("Mine.");
  await press("Save");
  await see("The advice changed elsewhere");
  await see("It now says: Their advice.");
  await press("Save");
  await eventually(words).toEqual(["Their cause.", "Mine."]);
  await expectAccessible(page);
  await press("Undo the edit");
  await eventually(words).toEqual(["Their cause.", "Their advice."]);
});

test("Forget offers a copy, and says when that has lost its rewrite", async () => {
  const me = await user();
  await importLessons(me, [{ ...LESSON, rewrite: { ...REWRITE, after: "open('/home/ada/clock')" } }]);
  const { page, see, press } = await visit(me);
  await page.goto(`/lessons/${ID}`);
  await press("Forget");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Export a copy")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({ id: ID, rewrite: null });
  await see("The export has no rewrite.");
});

test("Diagnose finds a project's own lessons and later failures, and follows an edit and a forget", async () => {
  const me = await user();
  const vault = await engine({ home: me.home });
  const assertion = traceback("AssertionError: 2 != 3");
  const own = (await vault.project("shop")).learn(draft(assertion, { advice: "Round it up." }));
  const secret = await vault.project("secret", { "reflexion.json": '{"private": true}' });
  secret.learn(draft(CLOCK, { advice: "Ask the quokka." }));
  const { page, see, press, follow } = await visit(me);
  const advice = () => page.locator("article .prose").allTextContents();
  await follow("Diagnose");
  await page.getByLabel("Error output").fill(`${assertion}\nNext job\n\n${CLOCK}`);
  await press("Diagnose");
  await see("A later failure");
  expect((await advice()).sort()).toEqual(["Ask the quokka.", "Round it up."]);
  await expectAccessible(page);

  await page.getByLabel("Project").selectOption({ label: "In shop" });
  await press("Diagnose");
  await eventually(advice).toEqual(["Round it up."]);
  await vault.editLesson(own, { advice: "Round it down." });
  await eventually(advice).toEqual(["Round it down."]);
  await vault.forgetLesson(own);
  await eventually(advice).toEqual([]);
});
