import { expect, test } from "vitest";
import { repository } from "./support/folders.ts";
import { NODE_TEST } from "./support/projects.ts";
import { ROLES, user } from "./support/user.ts";

const SHOP = {
  "shop.mjs": "export const rate = () => 19;\nexport const fee = () => 4;\nexport const tip = () => 1;\n",
  "shop.test.mjs": `import assert from "node:assert";
import test from "node:test";
import { fee, rate, tip } from "./shop.mjs";
test("rate", () => assert.equal(rate(), 20));
test("fee", () => assert.equal(fee(), 5));
test("tip", () => assert.equal(tip(), 1));
`,
};

const edit = ([search, replace]) => `<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE\n`;
const reply = (...edits) => `It is wrong.\n\nshop.mjs\n\`\`\`js\n${edits.map(edit).join("")}\`\`\``;
const RATE = ["rate = () => 19", "rate = () => 20"];
const FEE = ["fee = () => 4", "fee = () => 5"];

test("both roles see an edit that failed, and whether their files have it", async () => {
  const { fix, models } = await user({ coder: [reply(["tip = () => 1", "tip = () => 2"]), reply(RATE, FEE)] });
  expect((await fix(repository(SHOP), NODE_TEST)).json.outcome).toBe("solved");
  const [first, retry] = models.prompts("coder");
  expect(first).not.toContain("The last attempt");
  expect(models.prompts("reflector")[0]).toMatch(/The files above have it:\n.*\+export const tip = \(\) => 2;/s);
  expect(retry).toMatch(/taken back, so the files above do not have it:\n.*\+export const tip = \(\) => 2;/s);
  expect(retry).toContain("Result: tip now failed too, with AssertionError");
});

test("an edit that is done with is not shown again", async () => {
  const { fix, models } = await user({ coder: [reply(RATE), reply(FEE)] });
  await fix(repository(SHOP), NODE_TEST);
  expect(models.prompts("coder")[1]).not.toContain("made this edit");
});

test("a refusal says which edit missed, and that the others were not made", async () => {
  const { fix, models } = await user({ coder: [reply(RATE, ["fee = 4", "fee = 5"]), reply(RATE, FEE)] });
  const { stderr } = await fix(repository(SHOP), NODE_TEST);
  expect(models.prompts("coder")[1]).toContain(
    'none of its edits were made: shop.mjs: in the edit that starts "fee = 4", SEARCH fits nowhere.',
  );
  expect(stderr).toMatch(/reply refused: .* SEARCH fits nowhere\.\n/);
});

test("the hand-over names only the files that a vain attempt edited itself", async () => {
  const files = { ...SHOP, "other.mjs": "export const n = 0;\n" };
  const vain = (n) => reply(["n = 0", `n = ${n}`]).replace("shop.mjs", "other.mjs");
  const { reflexion, models } = await user({ coder: [reply(RATE), vain(1), vain(2)] });
  const { stderr } = await reflexion(repository(files), "fix", ...ROLES, "--attempts", "3", "--", ...NODE_TEST);
  expect(stderr).toContain("What was tried\n  1. other.mjs: It is wrong.");
  expect(models.prompts("coder")[2]).toContain("Result: the same failure.");
});
