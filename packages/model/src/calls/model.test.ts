import { expect, test } from "vitest";
import { folder } from "../../../../test/support/folders.ts";
import { scriptedModels } from "../../../../test/support/server.ts";
import { ledgerOf, parseSpec, playerOf, providerFor } from "../index.ts";

const LONG = `<think>${"hmm ".repeat(3500)}</think>Done.`;
const ENDLESS = "hmm ".repeat(40_000);
const TOOL_CALL = {
  status: 400,
  error: { code: "tool_use_failed", failed_generation: '{"name": "ls", "arguments": {}}' },
};

/** A coder whose prompt fills all the room that it is given. */
async function coder(replies, { name = "any", limits = {}, tokens = null, filler = "x" } = {}) {
  const server = await scriptedModels({ [name]: replies });
  const settings = { GROQ_API_KEY: "key", GROQ_BASE_URL: server.url };
  const setting = (key) => settings[key] && { value: settings[key], source: "a test" };
  const state = () => ({
    id: "run",
    job: { budget: { tokens, costUsd: null } },
    tokens: { input: 0, output: 0 },
    costUsd: 0,
  });
  const casting = {
    role: "coder",
    provider: providerFor(parseSpec(`groq:${name}`, "--model"), { setting }),
    price: async () => null,
    limits,
    prompts: { folder: folder({ "repair.md": "{{files}}" }), overrides: new Map() },
    ledger: ledgerOf(state),
  };
  const calls = [];
  const record = (event) => event.type === "model-called" && calls.push(event);
  const redactor = { hide: (text) => text, restore: (text) => text };
  const model = playerOf(casting, { state, redactor, record, signal: new AbortController().signal })();
  const question = { prompt: "repair", slots: (room) => ({ files: filler.repeat(room) }), maxOutputTokens: 3000 };
  return {
    ask: (more) => model.ask({ ...question, ...more }),
    calls,
    requests: server.requests,
    replyLimits: () => server.requests.map((request) => request.max_completion_tokens),
  };
}

/** As Groq's free tier counts: the prompt and the reply's whole limit. */
const freeTier = (reply) => (prompt, body) => {
  const requested = Math.ceil(prompt.length / 4) + body.max_completion_tokens;
  return requested > 8000 ? { status: 413, error: { message: `Limit 8000, Requested ${requested}` } } : reply;
};

test("a reply that was cut off is asked for with more room, which the next question starts with", async () => {
  const { ask, calls, replyLimits } = await coder([LONG]);
  expect(await ask()).toEqual({ text: "Done.", cutOff: false });
  await ask();
  expect([replyLimits(), calls.length]).toEqual([[3000, 12_000, 12_000], 3]);
});

test.for([
  [{ name: "openai/gpt-oss-120b" }, [3000, 12_000, 32_000]],
  [{ limits: { replyTokens: 500 } }, [500]],
  [{ limits: { replyTokens: 35_000 } }, [35_000]],
  [{ tokens: 11_000 }, [3000]],
])("asking again has an end: %j", async ([options, expected]) => {
  const { ask, replyLimits } = await coder([ENDLESS], options);
  expect([(await ask()).cutOff, replyLimits()]).toEqual([true, expected]);
});

test("on the free tier the first request fits, and the prompt gives way to a longer reply", async () => {
  const { ask, calls, requests } = await coder([freeTier(LONG)]);
  expect((await ask()).text).toBe("Done.");
  expect([requests.length, calls.length]).toEqual([3, 2]);
  expect(calls[0].prompt.length).toBeGreaterThan(14_900);
  expect(calls[1].prompt.length).toBeGreaterThan(8000);
});

test.for([
  ["the wish", { name: "openai/gpt-oss-120b" }, "Done.", 214_000, 215_000],
  ["an unknown model's context", {}, "Done.", 80_000, 90_000],
  ["a larger --context", { limits: { context: 50_000 } }, "Done.", 140_000, 150_000],
  ["a smaller --context", { limits: { context: 2000 } }, "Done.", 5000, 6000],
  ["--context, in a wider script", { limits: { context: 2000 }, filler: "漢" }, "Done.", 1000, 2000],
  ["a learned limit", {}, freeTier("Done."), 13_000, 20_000],
  ["the budget", { tokens: 12_000 }, "Done.", 15_000, 27_000],
])("extra room is granted up to %s", async ([, options, reply, least, most]) => {
  const { ask, calls } = await coder([reply], options);
  await ask({ extraRoom: 200_000 });
  expect(calls[0].prompt.length).toBeGreaterThan(least);
  expect(calls[0].prompt.length).toBeLessThanOrEqual(most);
});

test("a prompt that cannot keep to --context is not sent", async () => {
  const { ask, requests } = await coder(["Done."], { limits: { context: 1000 } });
  await expect(ask({ slots: () => ({ files: "x".repeat(9000) }) })).rejects.toThrow("--context allows 1000");
  expect(requests).toEqual([]);
});

test("a tool call is counted and asked again, and never reaches the role", async () => {
  const once = await coder([TOOL_CALL, "Done."]);
  expect((await once.ask()).text).toBe("Done.");
  expect(once.calls.map(({ prompt }) => prompt.includes("No tools"))).toEqual([false, true]);
  const always = await coder([TOOL_CALL]);
  expect([(await always.ask()).text, always.calls.length]).toEqual(["", 3]);
});

test("a refusal is counted, and named", async () => {
  const { ask, calls } = await coder([{ text: "Not that.", finish: "content_filter" }]);
  await expect(ask()).rejects.toThrow("groq:any refused to answer: Not that.");
  expect(calls).toHaveLength(1);
});
