import { expect, test } from "vitest";
import { changedSpan, parseDiff } from "../web/code/parse-diff.ts";
import { periodsOf } from "../web/views/overview/periods.ts";
import { nextStepsOf } from "../web/views/runs/next-steps.ts";

const brief = (diff) =>
  parseDiff(diff).map(({ path, lines }) => [
    path,
    ...lines.map(({ kind, before, after }) => [kind, before, after].join()),
  ]);

test("a diff's lines are numbered, and one that looks like a header stays in its hunk", () => {
  const diff = [
    "diff --git a/q.sql b/q.sql",
    "--- a/q.sql",
    "+++ b/q.sql",
    "@@ -7,2 +7,2 @@",
    " select",
    "--- old",
    "+++ new",
  ];
  const deleted = ["--- a/gone.py", "+++ /dev/null", "@@ -1 +0,0 @@", "-pass", ""];
  expect(brief([...diff, ...deleted].join("\n"))).toEqual([
    ["q.sql", "note,,", "context,7,7", "removed,8,", "added,,8"],
    ["gone.py", "note,,", "removed,1,"],
  ]);
});

test("text that is hardly a diff loses no line", () => {
  expect(brief("swap these\r\n-a\r\n+b")).toEqual([["", "context,,", "removed,,", "added,,"]]);
});

test("the changed part of a line is whole words", () => {
  expect(changedSpan("x = getargspec(f)", "x = getfullargspec(f)")).toEqual([4, 14]);
  expect(changedSpan("a a", "a a a")).toEqual([3, 3]);
});

test("idle days are filled in, and a long history is drawn by week", () => {
  const now = Date.parse("2026-06-30T12:00Z");
  const on = (day) => ({ day, runs: 2, solved: 1, replayed: 0, derived: 0, suggested: 0, fixRate: 0.5 });
  const short = periodsOf([on("2026-06-28"), on("2026-06-30")], now);
  expect([short.unit, short.periods.slice(-4).map(({ runs }) => runs)]).toEqual(["day", [0, 2, 0, 2]]);
  const long = periodsOf([on("2020-01-01"), on("2026-06-23"), on("2026-06-24"), on("2026-06-30")], now);
  expect([long.unit, long.periods.length, long.periods.slice(-2).map(({ runs }) => runs)]).toEqual([
    "week",
    52,
    [2, 4],
  ]);
});

test.each([
  [
    { outcome: "exhausted", hint: "To go on: reflexion runs resume a1 --max-tokens 900" },
    ["runs resume a1 --max-tokens 900"],
  ],
  [{ outcome: "exhausted", hint: "Set GROQ_API_KEY.", partial: true }, ["runs apply a1 --partial", "runs resume a1"]],
  [{ outcome: "stuck", hint: "Set a key. To go on: reflexion fix -- make", applied: true }, ["fix -- make", "undo a1"]],
  [{ outcome: "stuck", partial: true, applied: true }, ["undo a1"]],
  [{ outcome: "solved", applied: false }, ["runs apply a1"]],
  [{ outcome: "already-passing" }, []],
])("the commands for a run that ended %j", (run, commands) => {
  const offered = nextStepsOf({ id: "a1", ...run }).map(({ command }) => command);
  expect(offered).toEqual(commands.map((command) => `reflexion ${command}`));
});
