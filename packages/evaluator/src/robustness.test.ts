import { Failure, workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { deprecationsIn } from "./deprecations.ts";
import { CAPTURED_NAMES, captured, diagnose } from "./fixtures/real.ts";
import { countTests, diagnoseText } from "./index.ts";
import { weakenedTests } from "./protection/weakening.ts";
import { silencedError } from "./silencing/silencing.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const REAL_LINES = CAPTURED_NAMES.flatMap((name) => captured(name).split("\n"));

/** Runs of real lines from every tool, shuffled together, cut short and mixed with noise. */
const realRun = fc
  .tuple(fc.nat(REAL_LINES.length), fc.nat(20))
  .map(([at, count]) => REAL_LINES.slice(at, at + count).join("\n"));
const cutRun = fc.tuple(realRun, fc.nat(200)).map(([text, end]) => text.slice(0, end));
const logs = fc
  .array(fc.oneof(realRun, cutRun, fc.string({ unit: "binary" })), { maxLength: 12 })
  .map((parts) => parts.join("\n"));

test("any text gives well-formed failures and counts", () => {
  const holds = fc.property(logs, (log) => {
    for (const failure of diagnose(log)) Failure.parse(failure);
    const counts = Object.values(countTests(log, languages) ?? {}).filter((value) => typeof value === "number");
    expect(counts.every((count) => count >= 0)).toBe(true);
  });
  fc.assert(holds, SEEDED);
});

test("so does any text that pasting has damaged, and its warnings", () => {
  const marks = fc.constantFrom("`", "**", "```", "’", "\n", " ", "&#39;", "\\n");
  const damaged = fc
    .tuple(logs, marks, fc.constantFrom("\n", " ", "'"))
    .map(([log, mark, old]) => log.replaceAll(old, mark));
  const holds = fc.property(damaged, (log) => {
    const warnings = deprecationsIn(log.split("\n"), { languages });
    for (const failure of [...diagnose(log), ...warnings]) Failure.parse(failure);
  });
  fc.assert(holds, SEEDED);
});

test("any change can be judged, and no change is never at fault", () => {
  const pieces = [
    "try:",
    "try {",
    "} catch {",
    "except:",
    "}",
    "#[test]",
    "defer func() {",
    "f()",
    "\n",
    "  ",
    '"',
    "[a]",
  ];
  const source = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(""));
  const paths = fc.constantFrom("a.py", "a.js", "a.go", "a.rs", "package.json", "Cargo.toml", "tsconfig.json");
  const holds = fc.property(paths, source, source, (file, old, current) => {
    const failure = { ...diagnose("KeyError: 1")[0], frames: [{ file, line: 2, own: true }] };
    const [before, after] = [old, current].map((text) => workspaceOf({ [file]: text }));
    const reason = silencedError(failure, { before, after }, languages) ?? weakenedTests({ before, after }, languages);
    expect(reason ?? file).toContain(file);
    expect(silencedError(failure, { before, after: before }, languages)).toBeUndefined();
  });
  fc.assert(holds, SEEDED);
});

// Work is counted, not timed: one pass makes the excerpt, and what the parsers see does not grow with the log.
test("the parsers see a bounded part of a 50 MB log, which holds its last error", () => {
  const holds = fc.property(logs, (log) => {
    const noise = `${log}\nerror\n`;
    const text = `${noise.repeat(Math.ceil(50e6 / noise.length))}\nsrc/last.ts(1,1): error TS1005: ';' expected.`;
    const readErrors = vi.fn(() => []);
    diagnoseText(text, { languages: [{ ...languages[0], readErrors }, ...languages] });
    const [seen] = readErrors.mock.calls[0];
    expect(seen.length).toBeLessThan(41_000);
    expect(seen.every((line) => line.length <= 1000)).toBe(true);
    expect(seen.some((line) => line.startsWith("src/last.ts"))).toBe(true);
  });
  fc.assert(holds, { ...SEEDED, numRuns: 2 });
});
