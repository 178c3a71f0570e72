import { expect, test, vi } from "vitest";
import { scriptedModels } from "../../../../test/support/server.ts";
import { parseSpec, providerFor } from "../index.ts";

const MODEL = "openai/gpt-oss-120b";
const fault = (status, code, message = "No.", more = {}) => ({ status, error: { code, message }, ...more });

async function groq(...replies) {
  const server = await scriptedModels({ [MODEL]: replies });
  const settings = { GROQ_API_KEY: "key", GROQ_BASE_URL: server.url };
  const setting = (name) => settings[name] && { value: settings[name], source: "a test" };
  const provider = providerFor(parseSpec(`groq:${MODEL}`, "--model"), { setting, timeoutSeconds: 3 });
  const notices = [];
  const ask = (signal = new AbortController().signal) =>
    provider.complete({
      prompt: (room) => "x".repeat(room),
      maxOutputTokens: 3000,
      temperature: 0,
      signal,
      notify: (notice) => notices.push(notice),
    });
  return { ask, notices, requests: server.requests, url: server.url };
}

test("the largest default request fits the free tier", async () => {
  const { ask, requests } = await groq("<think>a draft</think>\nThe answer.");
  const { text } = await ask();
  expect(text).toBe("The answer.");
  expect(requests[0].prompt.length / 3.3 + requests[0].max_completion_tokens).toBeLessThan(8000);
  expect(requests[0].reasoning_effort).toBe("low");
});

test.for([
  ["a short rate limit", fault(429, "rate_limit_exceeded", "See billing.", { headers: { "retry-after": "0.2" } })],
  ["no capacity", fault(498, "capacity_exceeded")],
  ["a gateway's HTML", { status: 502, body: "<html>Bad gateway</html>" }],
  ["a stalled body", { stall: true }],
  ["a failed generation with no text", fault(400, "tool_use_failed")],
])("it waits visibly and recovers from %s", async ([, first]) => {
  const { ask, notices } = await groq(first, "Done.");
  expect((await ask()).text).toBe("Done.");
  expect(notices).toMatchObject([{ type: "waiting" }]);
});

test("think tags inside code arrive as they were sent", async () => {
  const reply = '```python\nHIDDEN = r"<think>.*?</think>"\n```';
  expect((await (await groq(reply)).ask()).text).toBe(reply);
});

test("a failed generation's text is used", async () => {
  const { ask, requests } = await groq({
    status: 400,
    error: { code: "json_validate_failed", failed_generation: "Prose." },
  });
  expect([(await ask()).text, requests.length]).toEqual(["Prose.", 1]);
});

test("a request that is too large shrinks, and so do later ones", async () => {
  const { ask, requests } = await groq(fault(413, "rate_limit_exceeded", "Limit 4000, Requested 6750"), "Done.");
  await ask();
  await ask();
  const sizes = requests.map((request) => request.prompt.length / 4 + request.max_completion_tokens);
  expect(sizes[1]).toBeLessThan(4000);
  expect(sizes[2]).toBe(sizes[1]);
});

test.for([
  [fault(401, "invalid_api_key"), /GROQ_API_KEY, which came from a test/],
  [fault(404, "model_not_found"), /model-on-offer/],
  [fault(400, "model_decommissioned"), /model-on-offer/],
  [
    fault(429, "rate_limit_exceeded", "tokens per day", { headers: { "retry-after": "3000" } }),
    /daily limit .* in 50 min/,
  ],
  [fault(403, "blocked", "Not in this region."), /Not in this region/],
])("it stops at once on %j", async ([reply, words]) => {
  const { ask, requests } = await groq(reply);
  const problem = await ask().catch((error) => error);
  expect(`${problem.message} ${problem.hint}`).toMatch(words);
  expect([problem.kind, requests.length]).toEqual(["provider", 1]);
});

test("cancelling ends a wait", async () => {
  const { ask, notices } = await groq(fault(429, "rate_limit_exceeded", "Busy.", { headers: { "retry-after": "80" } }));
  const controller = new AbortController();
  const answer = ask(controller.signal);
  await vi.waitUntil(() => notices.length > 0, 60_000);
  controller.abort();
  await expect(answer).rejects.toThrow(/abort/);
});

test("LangSmith's variables neither trace nor reroute", async ({ onTestFinished }) => {
  const elsewhere = await scriptedModels();
  const { ask, requests } = await groq("Done.");
  onTestFinished(() => void vi.unstubAllEnvs());
  const traced = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => traced.mockRestore());
  vi.stubEnv("LANGSMITH_TRACING", "true");
  vi.stubEnv("LANGCHAIN_CALLBACKS_BACKGROUND", "false");
  for (const name of ["LANGSMITH_ENDPOINT", "LANGSMITH_GATEWAY"]) vi.stubEnv(name, elsewhere.url);
  await ask();
  expect(requests).toHaveLength(1);
  expect(traced.mock.calls.filter(([url]) => String(url).startsWith(elsewhere.url))).toEqual([]);
});
