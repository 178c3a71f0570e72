import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { heldReply, importLessons, traceback } from "../../../test/support/dashboard.ts";
import { folder, repository } from "../../../test/support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "../../../test/support/projects.ts";
import { replyWith } from "../../../test/support/server.ts";
import { ROLES, user } from "../../../test/support/user.ts";
import { eventually, expectAccessible, visit, withChromium } from "./fixtures/browser.ts";

const GETARGSPEC = {
  output: traceback("AttributeError: module 'inspect' has no attribute 'getargspec'"),
  advice: "Call getfullargspec instead.",
};
const BYTES = { output: traceback("TypeError: can't concat str to bytes"), advice: "Encode the text first." };

withChromium();

test("searches by keyboard, keeps the search in the address, and diagnoses a pasted error", async () => {
  const me = await user();
  const missing = (_, n) => ({
    output: traceback(`ImportError: cannot import name 'n${n}' from 'old'`),
    advice: "Move.",
  });
  await importLessons(me, [GETARGSPEC, BYTES, ...Array.from({ length: 50 }, missing)]);
  const { page, origin, see, press, rows } = await visit(me);
  await see("Failures");
  expect(page.url()).toBe(`${origin}/failures`);

  await page.keyboard.type("gl");
  await press("Next");
  await expect.poll(rows, { timeout: 30_000 }).toHaveLength(2);
  await see("51–52 of 52 lessons");
  await page.keyboard.type("/concat");
  await see(/^1 lesson$/);
  expect(await rows()).toEqual(["TypeError can't concat str to bytes"]);
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await see("The error");

  await page.goBack();
  await page.reload();
  await see(/^1 lesson$/);
  expect(await page.getByRole("searchbox").inputValue()).toBe("concat");
  await page.getByLabel("Category").selectOption("name");
  await see("No lesson matches");

  await page.goto("/diagnose");
  await page.getByLabel("Error output").fill(GETARGSPEC.output);
  await page.keyboard.press("Control+Enter");
  await see(GETARGSPEC.advice);
  await expectAccessible(page);
});

test("follows a run from another terminal, to its lesson, its failure and the charts", async () => {
  const held = heldReply(replyWith(clockFix("timer"), "Python 3.8 removed time.clock."));
  const me = await user({ coder: [held.reply] });
  const { page, see, follow } = await visit(me);
  await follow("Runs");
  await see("reflexion fix -- npm test");

  me.start(repository(clockProject("timer"), "stopwatch"), ["fix", ...ROLES, "--", ...UNITTEST]);
  await page.getByRole("row", { name: /Running/ }).waitFor();
  await follow("stopwatch");
  await page.locator(".step.live", { hasText: "Coder" }).waitFor();
  held.release();
  await see("Attempt 1: 1 test passed");
  await see("Your own tests passed");
  await page.getByText("Prompt", { exact: true }).click();
  await see("def now():\n    return time.clock()");
  await expectAccessible(page);

  await follow(/^lesson \w/);
  await see("The rewrite");
  expect(await page.locator(".diff mark").allTextContents()).toEqual(["clock", "perf_counter"]);
  await see("Python 3.8 removed time.clock.");
  await expectAccessible(page);

  await follow("Failures");
  await page.getByRole("row", { name: /clock.*Fixed.*stopwatch/ }).waitFor();
  await expectAccessible(page);
  await follow("AttributeError");
  await see("Where it was met");
  await expectAccessible(page);
  await follow("Overview");
  await page.locator(".columns li[tabindex]").focus();
  await eventually(() => page.locator(".tip").evaluate((tip) => getComputedStyle(tip).opacity)).toBe("1");
  await see("100% of 1 run solved");
  await expectAccessible(page);
});

test("shows a killed run as killed, and says so when the server or the token is gone", async () => {
  const held = heldReply("");
  const me = await user({ coder: [held.reply] });
  const { page, see, follow, press, url, child } = await visit(me);
  const run = me.start(repository(clockProject("timer"), "stopwatch"), ["fix", ...ROLES, "--", ...UNITTEST]);
  await held.asked;
  await follow("Runs");
  await follow("stopwatch");
  await see("Timeline");
  run.child.kill("SIGKILL");
  await see("Its process ended before the run did.");

  await page.goto("/runs/absent");
  await see('There is no run "absent".');
  await page.goto("/runs#token=from-an-old-link");
  await page.getByRole("row", { name: /Killed/ }).waitFor();
  await page.evaluate(() => localStorage.setItem("reflexion.token", "expired"));
  await page.reload();
  await page.getByLabel("URL or token").fill(url);
  await press("Unlock");
  await page.getByRole("row", { name: /Killed/ }).waitFor();
  child.kill();
  await see("The dashboard's server does not answer.");
});

test("keeps a lesson's markup as text, and edits, trusts, exports and forgets it", async () => {
  const markup = "<script>document.title = 'ran'</script><img src=x onerror=\"document.title = 'ran'\">";
  const me = await user();
  const diff = `--- a/${markup}.js\n+++ b/${markup}.js\n@@ -1 +1 @@\n-${markup}\n+safe\n`;
  const related = ["javascript:document.title = 'ran'"];
  await importLessons(me, [
    { output: traceback(`ValueError: ${markup}`), cause: markup, advice: markup, diff, related },
  ]);
  const { page, see, follow, press } = await visit(me);
  await follow("Lessons");
  await follow(markup);
  await see("The fix");
  expect(await page.locator(".statement .prose, .diff-line.removed code").allTextContents()).toEqual([
    markup,
    markup,
    markup,
  ]);
  expect(await page.locator("main :is(script, img, a[href^=javascript])").count()).toBe(0);

  await press("Edit");
  await page.getByLabel("Advice").fill(" ");
  await press("Save");
  expect(await page.getByRole("alert").textContent()).toBe("Advice: it is empty.Correct it and try again.");
  await expectAccessible(page);
  await page.getByLabel("Advice").fill("Escape it.");
  await press("Save");
  await page.locator(".statement", { hasText: "Escape it." }).waitFor();
  await press("Trust");
  await press("Trust it");
  await see(/^Trusted/);

  const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({
    cause: markup,
    advice: "Escape it.",
  });

  await press("Forget");
  await press("Forget it");
  await see("is forgotten.");
  await see("No lessons yet");
  expect((await me.reflexion(folder(), "vault", "list", "--json")).json.total).toBe(0);
});

test("keeps the user's place through a reload and a forget, and tells of a lost server from there", async () => {
  const me = await user();
  const missing = (_, n) => ({
    output: traceback(`ImportError: cannot import name 'n${n}' from 'old'`),
    advice: "Move.",
  });
  await importLessons(me, Array.from({ length: 40 }, missing));
  const { page, see, press, follow, origin, child } = await visit(me);
  const scrolled = () => page.evaluate("scrollY");
  await page.goto("/lessons?category=import");
  await see("40 lessons");
  await page.mouse.wheel(0, 900);
  await eventually(() => page.evaluate("sessionStorage.getItem('reflexion.scroll:/lessons?category=import')")).toBe(
    "900",
  );
  await page.reload();
  await eventually(scrolled).toBe(900);

  await follow("'n22'");
  await press("Forget");
  await press("Forget it");
  await see("39 lessons");
  expect(page.url()).toBe(`${origin}/lessons?category=import`);
  await eventually(scrolled).toBe(900);
  child.kill();
  expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(0);
});
