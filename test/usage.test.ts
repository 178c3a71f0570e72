import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, repository } from "./support/folders.ts";
import { INITIALS, INITIALS_RIGHT, NODE_TEST } from "./support/projects.ts";
import { replyWith } from "./support/server.ts";
import { ROLES, user } from "./support/user.ts";

test.for([
  [["fix"], "after --"],
  [["fix", "--atempts", "2"], "Did you mean --attempts?"],
  [["run", "x", "--attempts", "0"], "whole number"],
  [["run", "x", "--timeout", "soon"], "--timeout"],
  [["run", " "], "task"],
  [["run", "x", "--coder", "grok:x"], '--coder is "grok:x"'],
  [["run", "x", "--model", "local:absent.gguf"], "absent.gguf"],
  [["run", "x", "--tests", "absent.py"], "absent.py does not exist"],
  [["run", "x", "--tests", "."], "is a folder"],
  [["run", "x", "--file", "../up.py"], "cannot be the result's name"],
  [["run", "x", "--out", "file.txt/below"], "can be written to"],
  [["runs", "show", "abc"], 'no run "abc"'],
  [["runs", "list", "--limit", "-1"], "--limit"],
])("%j is a usage error that says %j", async ([args, words]) => {
  const { reflexion, models } = await user();
  const { code, json } = await reflexion(folder({ "file.txt": "" }), ...args, "--json");
  expect(code).toBe(2);
  expect(json.error.message).toContain(words);
  expect(json.error.hint).not.toBe("");
  expect(models.requests).toEqual([]);
});

test("a missing program blocks the run before any call", async () => {
  const { fix } = await user();
  const { code, json } = await fix(folder(), ["no-such-runner"]);
  expect([code, json.outcome, json.modelCalls]).toEqual([3, "blocked", 0]);
  expect(json.reason).toContain("no-such-runner");
});

test("a home that cannot be made is one clear message", async () => {
  const { reflexion, env } = await user();
  env.REFLEXION_HOME = join(folder({ "file.txt": "" }), "file.txt", "home");
  const { code, stderr } = await reflexion("/", "vault", "list");
  expect(code).toBe(3);
  expect(stderr).toMatch(/^error: .*file\.txt.*\n.+\n$/);
});

test("a project's .env gives a key and a model, but no address and no download", async () => {
  const { reflexion, env, models } = await user({ chosen: [replyWith(INITIALS_RIGHT)] });
  delete env.GROQ_API_KEY;
  const settings = `GROQ_API_KEY=from-the-project\r\nMODEL_NAME=chosen\r\nREFLEXION_MODEL=local\r\nGROQ_BASE_URL=${models.url}/other\r\n`;
  const root = repository({ ...INITIALS, ".env": Buffer.from(`\ufeff${settings}`, "utf16le") });
  const { code, stderr } = await reflexion(root, "fix", "--", ...NODE_TEST);
  expect(code).toBe(0);
  expect(models.requests).toMatchObject([
    { path: "/openai/v1/chat/completions", headers: { authorization: "Bearer from-the-project" } },
  ]);
  expect(stderr).toMatch(/REFLEXION_MODEL in .*\.env is ignored/);
});

test("the user's key beats the project's, whose MODEL_NAME then does not count", async () => {
  const { reflexion } = await user();
  const root = folder({ ".env": "GROQ_API_KEY=theirs\nMODEL_NAME=bert-base\n" });
  const { findings } = (await reflexion(root, "doctor", "--json")).json;
  expect(findings.find(({ name }) => name === "model").detail).toContain(
    "groq:openai/gpt-oss-120b, from GROQ_API_KEY in the environment",
  );
});

test("into a pipe it prints plain lines, and the diff alone on standard output", async () => {
  const { reflexion } = await user({ coder: [replyWith(INITIALS_RIGHT, "It reads \u001b]0;title\u0007one letter.")] });
  const { stdout, stderr } = await reflexion(repository(INITIALS), "fix", ...ROLES, "--", ...NODE_TEST);
  expect(stdout).toMatch(/^diff --git a\/initials.mjs[\s\S]*\n }\n$/);
  expect(stderr).not.toContain("\u001b");
  expect(stderr.trimEnd().split("\n").at(-1)).toMatch(/solved .* reflexion undo$/);
});

test("--events prints the journal, from its start to its end", async () => {
  const { reflexion } = await user({ coder: [replyWith(INITIALS_RIGHT)] });
  const { stdout } = await reflexion(repository(INITIALS), "fix", "--events", ...ROLES, "--", ...NODE_TEST);
  const types = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).type);
  const story = types.filter((type) => !["working", "progress", "warning", "recalled"].includes(type));
  expect(story).toEqual(["started", "checked", "model-called", "attempted", "applied", "learned", "finished"]);
});
