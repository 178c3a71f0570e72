import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serve } from "../../../../test/support/server.ts";
import { parseSpec, providerFor } from "../index.ts";

const chat = (message, finish_reason = "stop") => ({
  choices: [{ message: { role: "assistant", ...message }, finish_reason }],
});
const DONE = chat({ content: "Done." });
const responses = (content, more = {}) => ({
  object: "response",
  error: null,
  output: [{ type: "message", role: "assistant", content: [content] }],
  usage: { input_tokens: 11, output_tokens: 7 },
  ...more,
});
const SAID = { type: "output_text", text: "Done.", annotations: [] };
const claude = (content, stop_reason) => ({ type: "message", role: "assistant", content, stop_reason, usage: {} });
const CLAUDE_DONE = claude([{ type: "text", text: "Done." }]);
const refusing = (message, http = 400) => ({ http, error: { message } });

/** Each body is sent as it is, with the status in its `http`. The last repeats. */
async function model(spec, ...bodies) {
  const requests = [];
  const url = await serve(async (request, response) => {
    requests.push({ path: request.url, ...(await json(request)) });
    const { http = 200, ...body } = bodies.length > 1 ? bodies.shift() : bodies[0];
    response
      .writeHead(http, { "content-type": "application/json", ...(http === 409 && { "retry-after": "0" }) })
      .end(JSON.stringify(body));
  });
  const values = { URL: url, KEY: "key" };
  const setting = (name) => values[name.slice(-3)] && { value: values[name.slice(-3)], source: "a test" };
  const provider = providerFor(parseSpec(spec, "--model"), { setting });
  const request = { prompt: () => "Hello.", maxOutputTokens: 30_000, temperature: 0.2, notify() {} };
  return { requests, ask: (more) => provider.complete({ ...request, signal: new AbortController().signal, ...more }) };
}

test.for([
  ["openai:gpt-6-sol", DONE, { max_completion_tokens: 30_000, reasoning_effort: "low" }, "max_tokens"],
  ["openai:gpt-4o", DONE, { max_tokens: 30_000 }, "reasoning_effort"],
  [
    "openai:gpt-5.3-codex",
    responses(SAID),
    { path: "/responses", reasoning: { effort: "low" }, store: false },
    "messages",
  ],
  ["anthropic:claude-sonnet-5", CLAUDE_DONE, { output_config: { effort: "low" } }, "temperature"],
  ["anthropic:claude-haiku-4-5", CLAUDE_DONE, { max_tokens: 30_000 }, "output_config"],
])("%s is asked its own way at once", async ([spec, answer, sent, absent]) => {
  const { ask, requests } = await model(spec, answer);
  expect((await ask()).text).toBe("Done.");
  expect(requests).toMatchObject([sent]);
  expect(requests[0]).not.toHaveProperty(absent);
});

test("a deployment teaches all that it refuses within one call, and once", async () => {
  const { ask, requests } = await model(
    "openai:my-deployment",
    refusing(
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    ),
    refusing("Unsupported value: 'temperature' does not support 0.2 with this model."),
    refusing("Unrecognized request argument supplied: reasoning_effort"),
    refusing("max_tokens is too large: 30000. This model supports at most 16384 completion tokens."),
    refusing("Any status may ask for a wait.", 409),
    DONE,
  );
  await ask();
  expect((await ask()).outputLimit).toEqual({ given: 16_384, most: 16_384 });
  const { path, model: name, messages, stream, ...parameters } = requests[6];
  expect([requests.length, parameters]).toEqual([7, { max_completion_tokens: 16_384 }]);
});

test("the same refusal twice is the end", async () => {
  const { ask, requests } = await model("openai:any", refusing("temperature is not supported"));
  await expect(ask()).rejects.toThrow("rejected the request: temperature is not supported");
  expect(requests).toHaveLength(2);
});

test("a model moves to the API that its server has", async () => {
  const cut = responses(SAID, { status: "incomplete", incomplete_details: { reason: "max_output_tokens" } });
  const hidden = await model("openai:mine", refusing("This model is only supported in v1/responses.", 404), cut);
  expect(await hidden.ask()).toMatchObject({ text: "Done.", cutOff: true, tokens: { input: 11, output: 7 } });
  const gateway = await model("openai:gpt-5.3-codex", refusing("Not found", 404), DONE);
  await gateway.ask();
  const paths = [...hidden.requests, ...gateway.requests].map(({ path }) => path);
  expect(paths).toEqual(["/chat/completions", "/responses", "/responses", "/chat/completions"]);
});

test.for([
  ["openai:any", chat({ content: null, refusal: "I cannot." }), "I cannot."],
  ["groq:any", chat({ content: "" }, "content_filter"), ""],
  ["openai:any", { http: 400, error: { code: "content_filter", message: "Filtered." } }, "Filtered."],
  ["openai:gpt-5-pro", responses({ type: "refusal", refusal: "I cannot." }), "I cannot."],
  ["anthropic:any", claude([], "refusal"), ""],
])("%s: a refusal is one: %j", async ([spec, body, refusal]) => {
  const { ask, requests } = await model(spec, body);
  expect([(await ask()).refusal, requests.length]).toEqual([refusal, 1]);
});

test.for([
  { error: { code: 502, message: "Upstream failed." } },
  { error: "Upstream failed." },
  { choices: [{ message: { role: "assistant", content: "Half" }, error: { code: 429, message: "Slow down." } }] },
])("a passing error inside a 200 is tried again: %j", async (body) => {
  expect((await (await model("openai:any", body, DONE)).ask()).text).toBe("Done.");
});

test.for([
  [401, "refused OPENAI_API_KEY"],
  [402, "No credit."],
])("a lasting error inside a 200 is named at once: %i", async ([code, words]) => {
  const { ask, requests } = await model("openai:any", { error: { code, message: "No credit." } });
  await expect(ask()).rejects.toThrow(words);
  expect(requests).toHaveLength(1);
});

const failed = (failed_generation) => ({ http: 400, error: { code: "tool_use_failed", failed_generation } });
const CALL = '{"name": "repo_browser.open_file", "arguments": {"path": "a.py"}}';
const NATIVE = [{ id: "1", type: "function", function: { name: "open", arguments: "{}" } }];

test.for([
  [failed(CALL), {}, true],
  [failed('{"path": "a.py", "line_start": 1'), {}, true],
  [chat({ content: "Let me look.", tool_calls: NATIVE }, "tool_calls"), {}, true],
  [chat({ content: `<tool_call>${CALL}</tool_call>` }), {}, true],
  [chat({ content: CALL }), {}, true],
  [failed("def median(values):\n    return 0"), {}, false],
  [failed('{"port": 80}'), { codeIn: "json" }, false],
  [chat({ content: CALL }), { codeIn: "json" }, false],
])("a tool call is told from an answer: %j %j", async ([body, question, isToolCall]) => {
  expect(await (await model("groq:any", body)).ask(question)).toMatchObject({ isToolCall });
});
