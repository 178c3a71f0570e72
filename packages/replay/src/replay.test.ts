import { describe, expect, onTestFinished, test, vi } from "vitest";
import { capitals, failureAt, OPEN, swap, verdictOf, world } from "./fixtures/world.ts";

const DECISION = { kind: "decision" };
const LOOSE = { kind: "decision", confidence: "loose" };
const lessonsOf = ({ steps }) => steps.map(({ lessonId }) => lessonId);
const copies = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`m${n}`, text]));

describe("trying and keeping", () => {
  test("each cause costs one run, though each hides the next", async () => {
    const found = await world({ a: "OLD\nSTALE\n" }, [swap("STALE", "fresh"), swap("OLD", "new")]).search();
    expect(found.texts).toEqual({ a: "new\nfresh\n" });
    expect(lessonsOf(found)).toEqual(["OLD>new", "STALE>fresh"]);
    expect(found.runs).toHaveLength(2);
  });

  test("an edit that brings an error of its own is left, and the next is made on the files as they were", async () => {
    const found = await world({ a: "OLD\n" }, [swap("OLD", "WRONG"), swap("OLD", "new")]).search();
    expect(found.texts).toEqual({ a: "new\n" });
    expect(found.news.filter(({ type }) => type === "replayed")).toMatchObject([
      { lessonId: "OLD>new", helped: true },
      { lessonId: "OLD>WRONG", helped: false },
    ]);
  });

  test("two edits are kept together where neither is a cure alone", async () => {
    const found = await world({ a: "OLD\n" }, [swap("OLD", "HALF"), swap("HALF", "whole")]).search();
    expect(found.texts).toEqual({ a: "whole\n" });
    expect(lessonsOf(found)).toEqual(["OLD>HALF", "HALF>whole"]);
  });

  test("an unsure edit is not kept for merely moving the error on", async () => {
    const found = await world({ a: "OLD\nOTHER\n" }, [swap("OLD", "new", { confidence: "unsure" })]).search();
    expect(found.steps).toEqual([]);
  });

  test("a failure with no cure does not hold up the others", async () => {
    const found = await world({ a: "HARD\n", b: "OLD\n" }, [swap("OLD", "new")]).search();
    expect(found.texts).toEqual({ a: "HARD\n", b: "new\n" });
  });

  test("a later source's sure edit comes before an earlier one's long shot", async () => {
    const found = await world({ a: "OLD\n" }, [swap("OLD", "maybe", LOOSE), swap("OLD", "new")]).search();
    expect(found.runs).toEqual([{ a: "new\n" }]);
  });

  test("a guess waits until it is asked for, and what missed before is not run again", async () => {
    const sources = [swap("HARD", "WORSE", LOOSE), swap("HARD", "easy", { kind: "guess" }), swap("OLD", "new")];
    const { search } = world({ a: "HARD\n", b: "OLD\n" }, sources);
    expect((await search()).texts).toEqual({ a: "HARD\n", b: "new\n" });
    const found = await search(["migration", "decision", "guess"]);
    expect(found.verdict.kind).toBe("passed");
    expect(found.runs.filter(({ a }) => a === "WORSE\n")).toHaveLength(1);
  });
});

describe("sweeping", () => {
  test("a migration is made in every file in one run, reached or not, with its siblings", async () => {
    const siblings = async () => ({ everywhere: () => ({ kin: "unreached younger\n" }), gone: ["ELDER"] });
    const files = { ...copies(160, "OLD\n"), spare: "unreached OLD\n", kin: "unreached ELDER\n" };
    const found = await world(files, [swap("OLD", "new")], { siblings }).search();
    expect(found.runs).toEqual([{ ...copies(160, "new\n"), spare: "unreached new\n", kin: "unreached younger\n" }]);
    expect(found.steps).toMatchObject([{ gone: ["OLD", "ELDER"] }]);
  });

  test("a decision is made only where the check met its failure", async () => {
    const found = await world({ a: "OLD\n", b: "OLD\n", c: "unreached OLD\n" }, [
      swap("OLD", "new", DECISION),
    ]).search();
    expect(found.runs).toEqual([{ a: "new\n", b: "new\n", c: "unreached OLD\n" }]);
  });

  test("a file that the sweep breaks is left out, and the others stay in", async () => {
    const check = (workspace) => {
      const { failures = [] } = capitals(workspace);
      return verdictOf(
        [...failures, ...(workspace.read("odd").includes("new") ? [failureAt("odd", 1, "HARM")] : [])],
        3,
      );
    };
    const files = { a: "OLD\n", odd: "unreached OLD\n", spare: "unreached OLD\n" };
    const found = await world(files, [swap("OLD", "new")], { check }).search();
    expect(found.texts).toEqual({ a: "new\n", odd: "unreached OLD\n", spare: "unreached new\n" });
    expect(found.runs).toHaveLength(2);
  });

  test("a test is swept if the guard lets it be migrated from that name", async () => {
    const objection = (path, _text, gone) =>
      path === "locked" || (path === "test" && !gone.includes("OLD")) || undefined;
    const files = { a: "OLD\n", test: "unreached OLD\n", locked: "unreached OLD\n" };
    const found = await world(files, [swap("OLD", "new")], { guard: { ...OPEN, objection } }).search();
    expect(found.steps[0].files).toEqual(["a", "test"]);
  });

  test("it stops part of the way when it is told to", async () => {
    const stop = new AbortController();
    let swept = 0;
    async function* slow(failure, files) {
      for await (const edit of swap("OLD", "new")(failure, files)) {
        setTimeout(() => stop.abort(new Error("Stop.")));
        yield {
          ...edit,
          everywhere(_workspace, paths) {
            swept += paths.length;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
            return {};
          },
        };
      }
    }
    await expect(world(copies(1000, "OLD\n"), [slow], { signal: stop.signal }).search()).rejects.toThrow("Stop.");
    expect(swept).toBeLessThan(100);
  });
});

describe("pruning", () => {
  /** The blamed line is the last, and fails while any of these words is above it. */
  const needing =
    (...words) =>
    (workspace) =>
      verdictOf(words.some((word) => workspace.read("a").includes(word)) ? [failureAt("a", 9, "FAULT")] : [], 1);
  const files = { a: "one\n\n\n\ntwo\n\n\n\nuse\n" };
  /** The second is on offer only once the first has been made. */
  async function* inTurn(failure, files) {
    const from = files.workspace.read("a").includes("one") ? "one" : "two";
    yield* swap("FAULT", "mended", { from, ...DECISION })(failure, files);
  }

  test("an edit that the check turns out not to need is taken back", async () => {
    const found = await world(files, [inTurn], { check: needing("two") }).search();
    expect(found.texts.a).toBe(files.a.replace("two", "mended"));
    expect(lessonsOf(found)).toEqual(["two>mended"]);
  });

  test("one that it needs stays, though it showed nothing at first", async () => {
    const found = await world(files, [inTurn], { check: needing("one", "two") }).search();
    expect(found.texts.a).toBe(files.a.replace(/one|two/g, "mended"));
  });
});

describe("limits, and what is said at the end", () => {
  const misses = (word, count, options) => Array.from({ length: count }, (_, n) => swap(word, `${word} ${n}`, options));

  test("nothing is known", async () => {
    const { reason, hint } = await world({ a: "HARD\n" }, []).search();
    expect(reason).toBe("No cure for this was found in the lessons, the libraries, or the toolchain.");
    expect(hint).toContain("--model local");
  });

  test("progress is told, and so are the edits that missed", async () => {
    const sources = [swap("OLD", "new"), ...misses("HARD", 20, DECISION)];
    const { reason } = await world({ a: "OLD\n", b: "HARD\n" }, sources).search();
    expect(reason).toBe(
      "With no model, 1 step gained, and 1 cause of failure is left. For what is left, 8 edits did not help.",
    );
  });

  test("the search ends after so many misses, and does not claim that there is no cure", async () => {
    const words = [..."BCDEFGH"].map((letter) => `A${letter}`);
    const files = Object.fromEntries(words.map((word) => [word, `${word}\n`]));
    const found = await world(
      files,
      words.flatMap((word) => misses(word, 8, DECISION)),
    ).search();
    expect(found.runs).toHaveLength(40);
    expect(found.reason).toMatch(/^The search stopped at its limit of 40 edits that did not help/);
  });

  test("a slow check is spent on sure edits only", async () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const check = (workspace) => {
      vi.advanceTimersByTime(45_000);
      return capitals(workspace);
    };
    const found = await world({ a: "HARD\n", b: "OLD\n" }, [...misses("HARD", 5, LOOSE), swap("OLD", "new")], {
      check,
    }).search();
    expect(found.runs).toHaveLength(3);
    expect(found.reason).toContain("less likely ones were passed over");
  });

  test("a cure that the guard forbids is named, and no model is advised", async () => {
    const guard = { ...OPEN, objection: (path) => `${path} is protected. Change the code under test.` };
    const found = await world({ a: "OLD\n" }, [swap("OLD", "new")], { guard }).search();
    expect(found).toMatchObject({
      runs: [],
      reason: "A cure is known, and may not be made: a is protected.",
      hint: "Mend a yourself, or lift its protection.",
    });
  });
});
