import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, read, repository } from "./support/folders.ts";
import { replyWith } from "./support/server.ts";
import { needs } from "./support/tools.ts";
import { user } from "./support/user.ts";

const PYTEST = ["python3", "-m", "pytest", "-q"];

const shop = (rate, fee, tip = "1") => ({
  "shop.py": `def rate():\n    return ${rate}\n\n\ndef fee():\n    return ${fee}\n\n\ndef tip():\n    return ${tip}\n`,
});

/** The slow test comes first. It tallies the whole runs, and leaves something behind that `test_fee` may depend on. */
const suite = (tally, afterFee) => `import time

import shop

OPEN = {}


def test_slow():
    with open(${JSON.stringify(tally)}, "a") as tally:
        tally.write("x")
    time.sleep(3)
    OPEN["till"] = True
    assert shop.tip() == 1


def test_rate():
    assert shop.rate() == 20


def test_fee():
    assert shop.fee() == 5
    ${afterFee}
`;

async function fixed(context, start, edits, { afterFee = "", flags = [] } = {}) {
  needs(context, "python3", "-m", "pytest", "--version");
  const outside = folder();
  const root = repository({ ...start, "test_shop.py": suite(join(outside, "tally"), afterFee) });
  const { fix, models } = await user({ coder: edits.map((files) => replyWith(files)) });
  const { json } = await fix(root, PYTEST, "--sandbox", "process", ...flags);
  return { json, root, models, wholeRuns: read(outside, "tally").length };
}

test.for([
  ["in one step", [shop(20, 5)]],
  ["in two steps", [shop(20, 4), shop(20, 5)]],
  ["after an edit that breaks its own line", [shop("19 .item()", 4), shop(20, 5)]],
])("a fix %s runs a slow suite twice", async ([, edits], context) => {
  const { json, wholeRuns } = await fixed(context, shop(19, 4), edits);
  expect(json.outcome).toBe("solved");
  expect(wholeRuns).toBe(2);
});

test.for([
  ["repeats itself", shop(20, 5)],
  ["goes on to break the code", shop(20, "5 .item()")],
])("a right edit is the fix though its test fails when run alone, and the coder %s", async ([, next], context) => {
  const edits = [shop(20, 5), next];
  const { json, root } = await fixed(context, shop(20, "1 / 0"), edits, { afterFee: 'assert OPEN["till"]' });
  expect(json.outcome).toBe("solved");
  expect(read(root, "shop.py")).toBe(shop(20, 5)["shop.py"]);
});

test("an edit that passes the failing tests and breaks a slow one is no fix", async (context) => {
  const { json, root, wholeRuns } = await fixed(context, shop(19, 4), [shop(20, 5, 2)], { flags: ["--attempts", "1"] });
  expect(json.outcome).toBe("exhausted");
  expect(wholeRuns).toBe(2);
  expect(read(root, "shop.py")).toBe(shop(19, 4)["shop.py"]);
});

test("the coder is shown the command as it was typed", async (context) => {
  const { models } = await fixed(context, shop(19, 4), [shop(20, 5)]);
  expect(models.prompts("coder")[0]).toContain(PYTEST.join(" "));
});
