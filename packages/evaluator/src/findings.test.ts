import { expect, test } from "vitest";
import { diagnose, outcomeOf, verdictOn } from "./fixtures/real.ts";

const RISING = [0.8, 0.5, 0.4, 0.46, 0.55, 0.7];
const log = (validation, line) => validation.map((loss, epoch) => line((1 / (epoch + 1)).toFixed(3), loss)).join("\n");
const keras = (training, validation) => `20/20 - 1s - loss: ${training} - val_loss: ${validation}`;
const categories = (text) => diagnose(text).map(({ category }) => category);

test.for([
  keras,
  (training, validation) => `Train Loss: ${training}\nValidation Loss: ${validation}`,
  (training, validation) => `{'loss': ${training}, 'epoch': 1}\n{'eval_loss': ${validation}}`,
  (training, validation) => `[3]\ttrain-logloss:${training}\tvalid-logloss:${validation}`,
  (training, validation) => `epoch 2 | val_loss=${validation} train_loss=${training}`,
])("overfitting is read from a curve in form %#", (line) => {
  const [finding] = diagnose(log(RISING, line));
  expect(finding).toMatchObject({ category: "overfitting", suggestion: expect.stringContaining("3 of 6") });
  expect(diagnose(finding.output)[0].fingerprint).toBe(finding.fingerprint);
});

test.for([
  ["noise", log([0.8, 0.5, 0.53, 0.48, 0.5, 0.51], keras)],
  ["one bad epoch", log([0.8, 0.5, 0.4, 0.39, 0.6], keras)],
  ["one lucky epoch", log([0.8, 0.3, 0.5, 0.49, 0.48, 0.47], keras)],
  ["both losses rising", RISING.map((loss) => keras(loss, loss)).join("\n")],
  ["a better second fold", `${log(RISING, keras)}\n${log([0.9, 0.8, 0.7], keras)}`],
  ["early stopping", `${log(RISING, keras)}\nEpoch 6: early stopping`],
  ["a leakage check that passed", "Checking for data leakage\nNo leakage detected\nleakage: 0"],
])("%s is no finding", ([, text]) => {
  expect(categories(text)).toEqual([]);
});

test("a loss that is not a number, and reported leakage, are findings", () => {
  expect(categories("step 40 loss: nan\nWARNING: possible data leakage in column age")).toEqual([
    "arithmetic",
    "data_leakage",
  ]);
});

test("a finding is a warning unless it is named, and is not cured by printing less", () => {
  const printing = (text) => ({ "train.mjs": `console.log(${JSON.stringify(text)});` });
  const judged = (options) => verdictOn(printing(log(RISING, keras)), ["node", "train.mjs"], options);
  expect(judged()).toMatchObject({ kind: "passed", findings: [{ category: "overfitting" }] });

  const failOn = ["overfitting"];
  const baseline = judged({ failOn });
  expect(outcomeOf(baseline)).toBe("Overfitting");
  expect(outcomeOf(judged({ failOn, baseline, changes: printing("done") }))).toBe("ErrorSilenced");
  expect(outcomeOf(judged({ failOn, baseline, changes: printing(log(RISING.slice(0, 3), keras)) }))).toBe("passed");
});
