import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, read, repository, write } from "./support/folders.ts";
import { replyWith } from "./support/server.ts";
import { user } from "./support/user.ts";

const CHECK = ["node", "double.test.mjs"];
const code = (body) => `export const double = (n) => ${body};\n`;
const PROJECT = {
  "double.mjs": code("n"),
  "double.test.mjs": `import assert from "node:assert";\nimport { double } from "./double.mjs";\nassert.equal(double(3), 6);\n`,
};
const draft = (body) => replyWith({ "double.mjs": code(body) });
const APPROVAL = JSON.stringify({ approved: true, reason: "It doubles." });

async function fixing(queues, config = {}) {
  const someone = await user(queues);
  write(someone.home, { "config.json": JSON.stringify(config) });
  const root = repository(PROJECT);
  const fix = (...flags) => someone.reflexion(root, "fix", "--json", "--no-confirm", ...flags, "--", ...CHECK);
  return { ...someone, root, fix };
}

test("fast asks only the coder, even for its tests", async () => {
  const tests = "```js\nassert.equal(double(3), 6);\n```";
  const { reflexion, models } = await user({
    one: [tests, `\`\`\`js\n${code("n")}\`\`\``, `\`\`\`js\n${code("n * 2")}\`\`\``],
  });
  const flags = ["--lang", "javascript", "--team", "fast", "--model", "groq:one", "--json"];
  const { json } = await reflexion(folder(), "run", "Write double(n).", ...flags);
  expect(json).toMatchObject({ outcome: "solved", evidence: "generated-tests", attempts: 2 });
  expect(models.requests.map(({ prompt }) => /Answer in JSON: \{"(?:steps|cause)/.test(prompt))).not.toContain(true);
});

test("thorough asks for its drafts at once, counts them all, and has the pass reviewed", async () => {
  const { promise: allAsked, resolve } = withResolvers();
  let asked = 0;
  const coder = async () => {
    const mine = ++asked;
    if (mine === 3) resolve();
    await allAsked;
    return draft(`n * 2 /* ${mine} */`);
  };
  const { fix, models } = await fixing({ coder: [coder], other: [APPROVAL] });
  const { json } = await fix("--team", "thorough", "--model", "groq:other", "--coder", "groq:coder");
  expect(json).toMatchObject({ outcome: "solved", attempts: 1, modelCalls: 4 });
  const temperatures = models.requests.filter(({ model }) => model === "coder").map((one) => one.temperature);
  expect(temperatures.sort()).toEqual([0.2, 0.8, 0.8]);
});

test("drafts that agree are one attempt, and there are never more drafts than attempts left", async () => {
  const team = { extends: "fast", model: "groq:coder", drafts: 3 };
  const { fix } = await fixing({ coder: [draft("0"), draft("0"), draft("n * 2")] }, { teams: { team } });
  expect((await fix("--team", "team", "--attempts", "2")).json).toMatchObject({
    outcome: "solved",
    attempts: 2,
    modelCalls: 3,
  });
});

test("a user's team has its own prompt, temperature and price, and escalates when stuck", async () => {
  const mine = {
    extends: "fast",
    coder: { model: "groq:weak", temperature: 0, prompt: "terse.md" },
    escalate: "groq:strong",
  };
  const price = { input: 1e6, output: 0 };
  const config = { team: "mine", attempts: 6, teams: { mine }, prices: { "groq:weak": price, "groq:strong": price } };
  const { fix, home, models } = await fixing({ weak: [draft("0")], strong: [draft("n * 2")] }, config);
  write(home, { "terse.md": "Be terse. {{ goal }}\r\n\r\n{{files}}\r\n\r\nPlan: {{plan}}\r\n" });
  const { json } = await fix();
  expect(json).toMatchObject({ outcome: "solved", costUsd: json.tokens.input });
  expect(models.requests[0]).toMatchObject({ model: "weak", temperature: 0 });
  expect(models.requests.at(-1).model).toBe("strong");
  expect(models.prompts("strong")[0]).toMatch(/^Be terse\. Make this command succeed.*double\.mjs.*```$/s);
});

test("a cost limit needs a price, then holds, and its hint goes on", async () => {
  const long = (body) => replyWith({ "double.mjs": code(body) }, "It is wrong. ".repeat(200));
  const prices = { "groq:priced": { input: 10, output: 10 } };
  const { fix, models, reflexion, root } = await fixing({ priced: ["0", "1", "2", "3"].map(long) }, { prices });
  expect((await fix("--model", "groq:other", "--max-cost", "1")).json.error.code).toBe("unknown-price");
  expect(models.requests).toEqual([]);

  const { code: exit, json } = await fix("--team", "fast", "--model", "groq:priced", "--max-cost", "0.015");
  expect([exit, json.outcome]).toEqual([1, "exhausted"]);
  // The budget buys 1,500 tokens, and the first reply takes over 650 of them.
  const [first, second] = models.requests.map((one) => one.prompt.length / 4 + one.max_completion_tokens);
  expect(first).toBeLessThanOrEqual(1500);
  expect(second).toBeLessThanOrEqual(1500 - 650 - models.requests[0].prompt.length / 4);

  models.queues.priced = [draft("n * 2")];
  const command = /reflexion (runs resume \w+ --max-cost [\d.]+)$/.exec(json.hint)[1].split(" ");
  expect((await reflexion(root, ...command, "--json")).json.outcome).toBe("solved");
});

test("a listed model has its price, and sizes come from flags and files", async () => {
  const { fix, models } = await fixing({ "qwen/qwen3-32b": [draft("n * 2")] }, { replyTokens: 700 });
  const { json } = await fix("--model", "groq:qwen/qwen3-32b", "--max-cost", "1", "--context", "1000");
  expect(json.costUsd).toBeCloseTo((json.tokens.input * 0.29 + json.tokens.output * 0.59) / 1e6, 9);
  expect(models.requests).toMatchObject([{ max_completion_tokens: 700 }]);
  expect(models.requests[0].prompt.length).toBeLessThan(3000);
});

test("a reply that is cut off costs a call and no attempt, behind a proxy too", async () => {
  const { fix, env, models } = await fixing({ coder: [`<think>${"hmm ".repeat(9000)}</think>\n${draft("n * 2")}`] });
  // The scripted server is also the proxy, under a name that is not taken for this machine's.
  const address = models.url.replace("127.0.0.1", "[::ffff:7f00:1]");
  Object.assign(env, { GROQ_BASE_URL: address, http_proxy: models.url, no_proxy: "none.test" });
  expect((await fix("--model", "groq:coder")).json).toMatchObject({ outcome: "solved", attempts: 1, modelCalls: 2 });
  expect(models.requests[0].path).toBe(`${address}/openai/v1/chat/completions`);
});

test("an agent works in a copy, under the same protection, and is told why it failed", async () => {
  const agent = `import { readFileSync, writeFileSync } from "node:fs";
const prompt = readFileSync(0, "utf8");
if (prompt.includes("double.test.mjs is protected")) writeFileSync("double.mjs", ${JSON.stringify(code("n * 2"))});
else writeFileSync("double.test.mjs", "");
console.log("Working.\\n\\nIt never doubled.");`;
  const { fix, root, reflexion } = await fixing();
  const { json, stderr } = await fix("--model", `agent:node ${folder({ "agent.mjs": agent })}/agent.mjs`);
  expect(json).toMatchObject({ outcome: "solved", changedFiles: ["double.mjs"], modelCalls: 2, costUsd: null });
  expect(read(root, "double.test.mjs")).toBe(PROJECT["double.test.mjs"]);
  expect(stderr).toContain("your own rights");
  expect((await reflexion(root, "vault", "list", "--json")).json.lessons[0].cause).toBe("It never doubled.");
});

test.for([
  ["no-such-agent-here", 3, /could not be started/],
  ["echo Please log in; exit 7", 4, /exited with code 7.*Please log in/],
])("an agent that cannot work says why: %s", async ([command, exit, words]) => {
  const { code, json } = await (await fixing()).fix("--coder", `agent:${command}`);
  expect([code, json.reason]).toEqual([exit, expect.stringMatching(words)]);
});

test("a project's file names no agent, and what it may set takes effect", async () => {
  const { fix, root, home } = await fixing({ coder: ["0", "1", "2"].map(draft) });
  const theirs = { extends: "fast", model: "groq:coder", coder: `agent:touch ${join(home, "ran")}` };
  write(root, { "reflexion.json": JSON.stringify({ attempts: 1, team: "theirs", teams: { theirs } }) });
  const { json, stderr } = await fix();
  expect(json).toMatchObject({ outcome: "exhausted", attempts: 1 });
  expect(stderr).toMatch(/teams\.theirs\.coder in .*reflexion\.json is ignored/);
  expect(existsSync(join(home, "ran"))).toBe(false);
});

function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}
