import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { folder, write } from "../../../test/support/folders.ts";
import { configurationFor, withConfiguration } from "./configuration.ts";
import { ProjectFile, UserFile } from "./file-schema.ts";
import { describeTeams } from "./teams/describe.ts";

function setUp({ user = {}, project = {}, files = {}, env = {} }) {
  const cwd = folder({ ".git/HEAD": "", "app/main.py": "", "reflexion.json": JSON.stringify(project), ...files });
  const config = typeof user === "function" ? user(cwd) : user;
  const isSaved = typeof config === "string" || Buffer.isBuffer(config);
  const home = folder({ "config.json": isSaved ? config : JSON.stringify(config) }, "home");
  const warnings = [];
  const context = { home, cwd, env, warn: (message) => warnings.push(message) };
  const configuration = () => configurationFor(context, join(cwd, "app"));
  const team = (name) => describeTeams(context).teams.find((one) => (name ? one.name === name : one.isDefault));
  const models = (name) => Object.fromEntries(team(name).roles.map(({ role, model }) => [role, model]));
  return { home, cwd, warnings, configuration, team, models };
}

test.for([
  ["config", UserFile],
  ["reflexion", ProjectFile],
])("schemas/%s.schema.json is current (vitest -u writes it)", async ([name, schema]) => {
  const text = `${JSON.stringify(z.toJSONSchema(schema, { target: "draft-7" }), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`../../../schemas/${name}.schema.json`);
});

test("flags beat the user's entry for the project, which beats the project, which beats the user's defaults", () => {
  const { cwd, configuration } = setUp({
    user: (root) => ({
      attempts: 2,
      modelTimeout: 5,
      maxTokens: 100,
      vault: false,
      protect: ["a"],
      projects: { [root]: { maxTokens: 300, envFile: [".env.test"] }, [`${root}-other`]: { network: true } },
    }),
    project: { attempts: 3, modelTimeout: 6, protect: ["b"] },
  });
  const flags = { command: ["x"], attempts: undefined, modelTimeout: 7, vault: true, protect: ["c"] };
  expect(withConfiguration(flags, configuration())).toEqual({
    command: ["x"],
    attempts: 3,
    modelTimeout: 7,
    maxTokens: 300,
    vault: false,
    protect: ["a", "b", "c"],
    envFile: [join(cwd, ".env.test")],
  });
});

test("a project can tighten the user's limits and privacy, and loosen nothing", () => {
  const grants = { network: true, sandbox: "process", env: ["AWS_KEY"], mount: ["/"], memory: 9e6, prices: {} };
  const { configuration } = setUp({
    user: { maxCost: 1, maxTokens: 900, private: true },
    project: { maxCost: 50, maxTokens: 800, private: false, timeout: 9000, ...grants },
  });
  expect(withConfiguration({ command: ["x"] }, configuration())).toEqual({
    command: ["x"],
    maxCost: 1,
    maxTokens: 800,
  });
  expect(configuration().private).toBe(true);
  expect(configuration().ignored).toHaveLength(7);
  expect(setUp({ project: { private: true } }).configuration().private).toBe(true);
});

test("a project cannot start a program or a download, or read a file outside itself", () => {
  const outside = folder({ "secret.md": "{{goal}}" });
  const theirs = {
    model: "local:some/download",
    coder: "agent:touch x",
    escalate: "agent:touch x",
    planner: { model: "local", prompt: join(outside, "secret.md") },
    reflector: { prompt: "link.md" },
    prompts: { review: "../secret.md", dispute: "~/secret.md" },
  };
  const { cwd, team, models, warnings } = setUp({
    project: { model: "agent:touch x", team: "theirs", teams: { theirs } },
  });
  symlinkSync(join(outside, "secret.md"), join(cwd, "link.md"));
  expect(team()).toMatchObject({ name: "theirs" });
  expect(warnings).toHaveLength(9);
  expect(team().prompts).toEqual({});
  expect(models()).toEqual({ planner: "none", coder: "none", reflector: "none" });
});

test("nor can it choose the user's team that has an agent", () => {
  const { team, warnings } = setUp({ user: { teams: { mine: { coder: "agent:x" } } }, project: { team: "mine" } });
  expect(team().name).toBe("standard");
  expect(warnings).toEqual([expect.stringContaining("only a team of hosted models")]);
});

test("each role's model comes from the nearest setting, unless REFLEXION_MODEL is set", () => {
  const mine = {
    extends: "thorough",
    planner: false,
    coder: "ollama:c",
    evaluator: { model: "groq:e" },
    escalate: "groq:big",
  };
  const user = { model: "openai:any", teams: { mine }, prices: { "openai:any": { input: 1, output: 2 } } };
  const { team, models } = setUp({ user, env: { GROQ_API_KEY: "key" } });
  expect(models("mine")).toEqual({
    coder: "ollama:c",
    reflector: "openai:any",
    evaluator: "groq:e",
    escalation: "groq:big",
  });
  expect(models("fast")).toEqual({ coder: "openai:any" });
  expect(team("mine").drafts).toBe(3);
  expect(team("fast").roles[0].price).toEqual({ input: 1, output: 2 });

  const overridden = setUp({ user, env: { REFLEXION_MODEL: "groq:v" } });
  expect(overridden.models("mine")).toMatchObject({ coder: "groq:v", escalation: "groq:big" });
  expect(overridden.warnings).toEqual([expect.stringContaining("overrides the models of the team mine")]);
});

test.for([
  [{ atempts: 3 }, /config\.json: atempts is not a setting.*attempts/],
  [{ attempts: "3" }, /config\.json: attempts is "3"\. It takes a whole number.*without quotes/],
  ["{maxCost: NaN}", /maxCost is NaN/],
  [{ attempts: 0 }, /attempts is 0\. It takes a whole number, 1 or more/],
  [{ sandbox: "docker" }, /sandbox is "docker"\. It takes auto, required, process, piston/],
  [{ model: "gpt-4o" }, /model is "gpt-4o"\. It takes groq:MODEL, openai:MODEL/],
  [{ team: "thorugh" }, /team in .*config\.json is "thorugh".*fast, standard, thorough/],
  [{ protect: "docs" }, /protect is "docs"\. It takes a list/],
  [{ projects: { "/a b": { env: [1] } } }, /projects\["\/a b"\]\.env\[0\] is 1/],
  [{ prices: { "openai:x": { input: 1 } } }, /prices\["openai:x"\]\.output is missing\. It takes US dollars/],
  [
    { teams: { a: { coder: { temperature: 3 } } } },
    /teams\.a\.coder\.temperature is 3\. It takes a number from 0 to 2/,
  ],
  [{ teams: { a: { planner: { temp: 1 } } } }, /teams\.a\.planner\.temp is not a setting.*model, temperature, prompt/],
  [{ teams: { a: { coder: false } } }, /teams\.a\.coder is false\. It takes an object/],
  [{ teams: { a: { planner: "agent:x" } } }, /teams\.a\.planner in .*config\.json names an agent/],
  [{ teams: { a: { prompts: { repiar: "x.md" } } } }, /teams\.a\.prompts\.repiar names no prompt.*repair/],
  [{ teams: { a: { coder: { prompt: "absent.md" } } } }, /absent\.md does not exist.*teams\.a\.coder\.prompt/],
  [{ teams: { fast: {} } }, /teams\.fast has the name of a built-in team/],
  ["[]", /config\.json: its content is \[\]\. It takes an object/],
  ['{\n  "attempts": 3\n  "team": "fast"\n}', /config\.json is not valid JSON.* line 3, column 3/],
])("a wrong setting says what is allowed: %j", ([user, words]) => {
  expect(faultOf(setUp({ user }).team)).toMatch(words);
});

test.for([
  ["Fix {{gaol}}.", /mine\.md has the unknown slot \{\{gaol\}\}.*\{\{goal\}\}/],
  ["{{goal}} {{ task-name }}", /unknown slot \{\{task-name\}\}/],
  ["Be careful.", /mine\.md has no slot/],
])("a prompt is checked when it is read: %j", ([prompt, words]) => {
  const { home, team } = setUp({ user: { teams: { mine: { coder: { prompt: "mine.md" } } } } });
  write(home, { "mine.md": prompt });
  expect(faultOf(team)).toMatch(words);
});

test.for([
  Buffer.from('\ufeff{\r\n"attempts": 7\r\n}\r\n'),
  Buffer.from('\ufeff{"attempts": 7}', "utf16le"),
  '// Mine.\n{"attempts": 7, /* for now */ }',
])("a file is read as people save it: %#", (user) => {
  expect(withConfiguration({}, setUp({ user }).configuration())).toEqual({ attempts: 7 });
});

function faultOf(work) {
  try {
    work();
  } catch (problem) {
    expect(problem.kind).toBe("usage");
    return `${problem.message} ${problem.hint}`;
  }
}
