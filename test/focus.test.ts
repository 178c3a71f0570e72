import { expect, test } from "vitest";
import { folder, read } from "./support/folders.ts";
import { ROLES, user } from "./support/user.ts";

const rules = Array.from({ length: 400 }, (_, n) => `def rule_${n}(price):\n    return price + ${n}\n\n\n`).join("");
const FAULT = 'return price + RATES["vat"]';

/** Nothing but running it says which rule is used, or that the rule throws. */
const SHOP = {
  "rules.py": `RATES = {"VAT": 20}\n\n\n${rules.replace("return price + 317", FAULT)}`,
  "shop.py": `import rules


def total(price):
    try:
        return getattr(rules, "rule_%d" % (300 + 17))(price)
    except Exception:
        return price
`,
  "test_shop.py": "from shop import total\n\nassert total(1) == 21\n",
};
const CHECK = ["python3", "test_shop.py"];
const FIX = `rules.py\n\`\`\`\n<<<<<<< SEARCH\n    ${FAULT}\n=======\n    ${FAULT.replace("vat", "VAT")}\n>>>>>>> REPLACE\n\`\`\``;

async function fixed(files) {
  const { reflexion, models } = await user({ coder: [FIX] });
  const root = folder(files);
  const { code } = await reflexion(root, "fix", ...ROLES, "--no-vault", "--", ...CHECK);
  return { code, root, prompt: models.prompts("coder")[0] };
}

test("the first prompt shows a function that only running finds, and the error that was swallowed", async () => {
  const { code, prompt } = await fixed(SHOP);
  expect(code).toBe(0);
  expect(prompt).toContain(`def rule_317(price):\n    ${FAULT}`);
  expect(prompt).toContain("KeyError: 'vat' (rules.py:1273, caught at shop.py:6)");
  expect(prompt).not.toContain("def rule_200(");
});

test("a project that fits whole is not traced", async () => {
  const { code, prompt } = await fixed({
    ...SHOP,
    "rules.py": `RATES = {"VAT": 20}\ndef rule_317(price):\n    ${FAULT}\n`,
  });
  expect(code).toBe(0);
  expect(prompt).toContain(FAULT);
  expect(prompt).not.toContain("KeyError");
});

test.for([
  ["passes", "os._exit(0)"],
  ["crashes", "os.abort()"],
  ["never ends", "time.sleep(600)"],
])(
  "a check that %s when it is traced is still judged by its plain runs",
  { timeout: 120_000 },
  async ([, statement]) => {
    const tests = `import os, sys, time\n\nif sys.gettrace():\n    ${statement}\n${SHOP["test_shop.py"]}`;
    const { code, root } = await fixed({ ...SHOP, "test_shop.py": tests });
    expect(code).toBe(0);
    expect(read(root, "rules.py")).toContain('RATES["VAT"]');
  },
);
