import fc from "fast-check";
import { expect, test } from "vitest";
import { ledgerOf } from "./ledger.ts";

const ledgerFor = (budget, input = 0) =>
  ledgerOf(() => ({
    id: "run",
    job: { budget: { tokens: null, costUsd: null, ...budget } },
    tokens: { input, output: 0 },
    costUsd: 0,
  }));

const wishFor = (length) => ({ prompt: (room) => "x".repeat(Math.min(room, length)), maxOutputTokens: 3000 });

/** A model that writes as much as it is allowed to, up to `most`. */
const writing = (most) => async (allowed) => ({
  tokens: { input: Math.ceil(allowed.prompt(15_000).length / 3), output: Math.min(most, allowed.maxOutputTokens) },
});

test("no number of calls at once, of any size, goes over either budget", async () => {
  const calls = fc.array(fc.record({ prompt: fc.nat(40_000), reply: fc.nat(5000) }), { minLength: 1, maxLength: 8 });
  const price = { input: 3, output: 15 };
  const holds = async (tokens, cents, sizes) => {
    const ledger = ledgerFor({ tokens, costUsd: cents / 100 });
    const results = await Promise.allSettled(
      sizes.map((one) => ledger.spend(wishFor(one.prompt), price, writing(one.reply))),
    );
    const used = (kind) => results.reduce((sum, { value }) => sum + (value?.tokens[kind] ?? 0), 0);
    expect(used("input") + used("output")).toBeLessThanOrEqual(tokens);
    expect((used("input") * 3 + used("output") * 15) / 1e4).toBeLessThanOrEqual(cents + 1e-9);
    expect(results.filter(({ reason }) => reason && reason.code !== "budget-spent")).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 30_000 }), fc.integer({ min: 1, max: 20 }), calls, holds));
});

test("drafts that cannot all be promised their most take turns, and all are made", async () => {
  const ledger = ledgerFor({ tokens: 4000 });
  const results = await Promise.all([1, 2, 3].map(() => ledger.spend(wishFor(900), null, writing(400))));
  expect(results.map(({ tokens }) => tokens.output)).toEqual([400, 400, 400]);
});

test("a long prompt shrinks to leave the answer room", async () => {
  const { tokens } = await ledgerFor({ tokens: 3000 }).spend(wishFor(15_000), null, writing(5000));
  expect(tokens.output).toBeGreaterThanOrEqual(1000);
  expect(tokens.input).toBeGreaterThan(1000);
});

test("what a resumed run spent before counts, and the stop names the budget that ran out", async () => {
  await expect(ledgerFor({ tokens: 1000 }, 900).spend(wishFor(90), null, writing(1))).rejects.toThrow(
    "900 of 1000 tokens",
  );
  const price = { input: 100, output: 100 };
  await expect(ledgerFor({ tokens: 9000, costUsd: 0.01 }).spend(wishFor(900), price, writing(1))).rejects.toThrow(
    "$0 of $0.01",
  );
});

test("the hint gives each budget that is short, with enough for the next request", async () => {
  const hintFor = (budget) =>
    ledgerFor(budget, 900)
      .spend(wishFor(900), { input: 100, output: 100 }, writing(1))
      .catch(({ hint }) => hint);
  expect(await hintFor({ tokens: 1000, costUsd: 5 })).toBe("To go on: reflexion runs resume run --max-tokens 3400");
  expect(await hintFor({ tokens: 1000, costUsd: 0.01 })).toMatch(/ run --max-tokens 3400 --max-cost 0\.34$/);
});
