import { json } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { serve } from "../../../../test/support/server.ts";
import { functionProvider, parseSpec, providerFor } from "../index.ts";

/** Each API as its documentation gives it. */
const APIS = {
  openai: {
    settings: (url) => ({ OPENAI_BASE_URL: `${url}/v1/`, OPENAI_API_KEY: "the-key" }),
    path: "/v1/chat/completions",
    sent: { max_tokens: 500, temperature: 0.2 },
    headers: { authorization: "Bearer the-key" },
    answer: (content, cutOff) =>
      JSON.stringify({
        choices: [{ message: { role: "assistant", content }, finish_reason: cutOff ? "length" : "stop" }],
        usage: { prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 },
      }),
    error: (message) => ({ error: { message, type: "invalid_request_error", code: null } }),
  },
  anthropic: {
    settings: (url) => ({ ANTHROPIC_BASE_URL: `${url}/v1`, ANTHROPIC_API_KEY: "the-key" }),
    path: "/v1/messages",
    sent: { max_tokens: 500, temperature: 0.2 },
    headers: { authorization: "Bearer the-key" },
    answer: (text, cutOff) =>
      JSON.stringify({
        type: "message",
        role: "assistant",
        content: [
          { type: "thinking", thinking: "A draft.", signature: "s" },
          { type: "text", text },
        ],
        stop_reason: cutOff ? "max_tokens" : "end_turn",
        usage: { input_tokens: 11, output_tokens: 7 },
      }),
    error: (message) => ({ type: "error", error: { type: "invalid_request_error", message } }),
  },
  ollama: {
    settings: (url) => ({ OLLAMA_HOST: url.replace("http://", "") }),
    path: "/api/chat",
    sent: { options: { num_ctx: 8192, num_predict: 500, temperature: 0.2 } },
    headers: {},
    answer: (text, cutOff) =>
      [
        { message: { role: "assistant", content: "<think>A draft.</think>" }, done: false },
        { message: { role: "assistant", content: text }, done: false },
        {
          message: { role: "assistant", content: "" },
          done: true,
          done_reason: cutOff ? "length" : "stop",
          prompt_eval_count: 11,
          eval_count: 7,
        },
      ]
        .map((chunk) => `${JSON.stringify(chunk)}\n`)
        .join(""),
    error: (error) => ({ error }),
  },
};

const request = (more = {}) => ({
  prompt: (room) => "x".repeat(room),
  maxOutputTokens: 500,
  temperature: 0.2,
  signal: new AbortController().signal,
  notify() {},
  ...more,
});

/** The last reply repeats. */
async function service(kind, replies, { timeoutSeconds = 60, ...overrides } = {}) {
  const api = APIS[kind];
  const requests = [];
  const url = await serve(async (incoming, response) => {
    response.setHeader("content-type", "application/json");
    if (incoming.method === "GET") {
      return response.end(JSON.stringify({ data: [{ id: "on-offer" }], models: [{ name: "on-offer" }] }));
    }
    requests.push({ path: incoming.url, headers: incoming.headers, body: await json(incoming) });
    const { text, cutOff, status = 200, headers, stall } = replies.length > 1 ? replies.shift() : replies[0];
    response.writeHead(status, headers);
    if (stall) response.write("{");
    else response.end(status === 200 ? api.answer(text, cutOff) : JSON.stringify(api.error(text)));
  });
  const settings = { ...api.settings(url), ...overrides };
  const setting = (name) => (settings[name] ? { value: settings[name], source: "a test" } : undefined);
  const provider = providerFor(parseSpec(`${kind}:some-model`, "--model"), { setting, timeoutSeconds });
  return { requests, ask: (more) => provider.complete(request(more)) };
}

describe.for(Object.keys(APIS))("%s", (kind) => {
  const api = APIS[kind];

  test("sends the API's own request, and reads the text, the usage and a cut-off", async () => {
    const { ask, requests } = await service(kind, [{ text: "Done." }, { text: "Do", cutOff: true }]);

    expect(await ask()).toMatchObject({ text: "Done.", cutOff: false, tokens: { input: 11, output: 7 } });
    expect(requests).toMatchObject([
      { path: api.path, headers: api.headers, body: { model: "some-model", ...api.sent } },
    ]);
    expect(await ask()).toMatchObject({ text: "Do", cutOff: true });
  });

  test("retries an overloaded server once for each notice", async () => {
    const { ask, requests } = await service(kind, [{ status: 529, text: "Overloaded" }, { text: "Done." }]);
    const notify = vi.fn();
    expect((await ask({ notify })).text).toBe("Done.");
    expect(notify.mock.calls).toMatchObject([[{ type: "waiting", reason: expect.stringContaining("Overloaded") }]]);
    expect(requests).toHaveLength(2);
  });

  test("waits as long as an overloaded server asks, and stops if that is long", async () => {
    const busy = (seconds) => ({ status: 503, text: "Busy", headers: { "retry-after": seconds } });
    const { ask, requests } = await service(kind, [busy("0.05"), busy("3000")]);
    const notify = vi.fn();
    await expect(ask({ notify })).rejects.toThrow(/unavailable; it lifts in 50 min/);
    expect([requests.length, notify.mock.calls]).toMatchObject([2, [[{ ms: 50 }]]]);
  });

  test("names the models on offer", async () => {
    const { ask, requests } = await service(kind, [{ status: 404, text: "No such model." }]);
    await expect(ask()).rejects.toMatchObject({ kind: "provider", hint: expect.stringContaining("on-offer") });
    expect(requests).toHaveLength(1);
  });

  test("a stalled body can be cancelled", async () => {
    const { ask, requests } = await service(kind, [{ stall: true }]);
    const controller = new AbortController();
    const answer = ask({ signal: controller.signal });
    await vi.waitUntil(() => requests.length > 0, 60_000);
    controller.abort();
    await expect(answer).rejects.toThrow(/abort/);
  });
});

test.for([
  ["openai", "This model's maximum context length is 4096 tokens. However, you requested 8192 tokens."],
  ["openai", "request (8192 tokens) exceeds the available context size (4096 tokens), try increasing it"],
  ["anthropic", "prompt is too long: 8192 tokens > 4096 maximum"],
])("%s: a prompt shrinks by the ratio in %j", async ([kind, text]) => {
  const { ask } = await service(kind, [{ status: 400, text }, { text: "Done." }]);
  const { length } = (await ask()).prompt;
  // The server counted 8,192 tokens in 15,000 characters.
  expect((length / 15_000) * 8192).toBeLessThan(4096);
  expect(length).toBeGreaterThan(5000);
});

test("a model that refuses a temperature is asked without one from then on", async () => {
  const refusal = { status: 400, text: "Unsupported value: 'temperature' does not support 0.2 with this model." };
  const { ask, requests } = await service("openai", [refusal, { text: "Done." }]);
  await ask();
  await ask();
  expect(requests.map(({ body }) => body.temperature)).toEqual([0.2, undefined, undefined]);
});

test("a server that needs no key gets none from the process, and one that does is named", async (context) => {
  vi.stubEnv("OPENAI_API_KEY", "ambient");
  context.onTestFinished(() => void vi.unstubAllEnvs());
  const { ask, requests } = await service("openai", [{ status: 401, text: "No." }], { OPENAI_API_KEY: undefined });
  await expect(ask()).rejects.toThrow("OPENAI_API_KEY is not set");
  expect(JSON.stringify(requests[0].headers)).not.toContain("ambient");
});

test("a smaller Ollama context gets a prompt that it will not cut", async () => {
  const { ask, requests } = await service("ollama", [{ text: "Done." }], { OLLAMA_CONTEXT_LENGTH: "2048" });
  const { prompt } = await ask({ maxOutputTokens: 3000 });
  expect(requests[0].body.options.num_ctx).toBe(2048);
  expect(prompt.length / 3 + requests[0].body.options.num_predict).toBeLessThanOrEqual(2048);
});

test("a rate limit holds every caller, and one whose answer is unwanted sends nothing", async () => {
  const { ask, requests } = await service("anthropic", [{ status: 429, headers: { "retry-after": "80" }, text: "" }]);
  const enough = new AbortController();
  const waits = { notify: vi.fn(), unwanted: enough.signal };
  const first = ask(waits);
  await vi.waitUntil(() => waits.notify.mock.calls.length === 1, 60_000);
  const second = ask(waits);
  enough.abort();
  expect(await Promise.allSettled([first, second])).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
  expect([requests.length, waits.notify.mock.calls.length]).toEqual([1, 2]);
});

test("an address with no scheme is refused before any request", async () => {
  await expect(service("openai", [], { OPENAI_BASE_URL: "localhost:8080/v1" })).rejects.toThrow(
    "OPENAI_BASE_URL in a test",
  );
});

test("a function is a model: its faults are named, and it cannot hold a cancelled run", async () => {
  expect((await functionProvider(async () => "Done.").complete(request())).text).toBe("Done.");
  await expect(functionProvider(async () => ({})).complete(request())).rejects.toThrow("object, not a string");
  const controller = new AbortController();
  const answer = functionProvider(() => new Promise(() => {})).complete(request({ signal: controller.signal }));
  controller.abort();
  await expect(answer).rejects.toThrow(/abort/);
});
