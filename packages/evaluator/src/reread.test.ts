import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { CAPTURED_NAMES, captured, diagnose, verdictOn } from "./fixtures/real.ts";
import { reread } from "./index.ts";

const unread = (words) => verdictOn({}, ["sh", "-c", `echo '${words}'; exit 1`]).failures[0];
const stale = (failure) => ({ ...failure, fingerprint: "old", suggestion: "old" });

test("failures that no parser reads are told apart by their last words, numbers and paths aside", () => {
  const { fingerprint } = unread("12:01 deploy: /tmp/a1/port.conf is locked");
  expect(unread("12:47 deploy: /tmp/b2/port.conf is locked").fingerprint).toBe(fingerprint);
  expect(unread("12:01 migrate: no such table").fingerprint).not.toBe(fingerprint);
});

test("silent failures are told apart by their commands", () => {
  const [first, second] = ["false", "exit 1"].map((script) => verdictOn({}, ["sh", "-c", script]).failures[0]);
  expect(first.fingerprint).not.toBe(second.fingerprint);
});

test("a stored failure gets today's fingerprint and suggestion, and nothing else changes", () => {
  const failures = [...CAPTURED_NAMES.flatMap((name) => diagnose(captured(name))), unread("deploy: locked")];
  for (const failure of failures) {
    const earlier = { ...stale(failure), category: "unknown", line: 99 };
    const today = reread(earlier, languages);
    expect(stale(today)).toEqual(earlier);
    expect(today.fingerprint).toBe(failure.fingerprint);
  }
});

test("a stored failure that only now has a parser is found by that parser's fingerprint", () => {
  const earlier = { ...unread("nothing"), output: captured("javascript/eslint") };
  expect(reread(earlier, languages).fingerprint).toBe(diagnose(earlier.output)[0].fingerprint);
});
