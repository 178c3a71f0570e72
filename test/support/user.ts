import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { folder } from "./folders.ts";
import { scriptedModels } from "./server.ts";

export const PROGRAM = fileURLToPath(new URL("../../bin/reflexion.js", import.meta.url));
export const KEY = "gsk_only_for_tests_0123456789";

/** Gives each role a model of its own name, so that each has its own queue of replies. */
export const ROLES = ["--planner", "groq:planner", "--coder", "groq:coder", "--reflector", "groq:reflector"];

const AMBIENT =
  /^(?:REFLEXION_|GROQ_|OPENAI_|ANTHROPIC_|OLLAMA_|PISTON_|HF_|LANG(?:SMITH|CHAIN)_|MODEL_NAME|GIT_|FORCE_COLOR)/;

/** Someone who runs the built program, with an empty vault and scripted models. Every address is on loopback. */
export async function user(queues = {}) {
  const models = await scriptedModels(queues);
  const home = folder({}, "home");
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT.test(name))),
    REFLEXION_HOME: home,
    REFLEXION_STARTERS: "off",
    GROQ_API_KEY: KEY,
    GROQ_BASE_URL: models.url,
    HF_ENDPOINT: models.url,
  };

  function start(cwd, args, input = "") {
    const child = spawn(process.execPath, ["--", PROGRAM, ...args], { cwd, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    child.stdin.on("error", () => {}).end(input);
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    const result = ended.then(([stdout, stderr, [code]]) => ({
      code,
      stdout,
      stderr,
      get json() {
        return JSON.parse(stdout);
      },
    }));
    return { child, result };
  }
  const reflexion = (cwd, ...args) => start(cwd, args).result;
  const fix = (cwd, command, ...flags) => reflexion(cwd, "fix", "--json", ...ROLES, ...flags, "--", ...command);
  const run = (cwd, task, ...flags) => reflexion(cwd, "run", task, "--json", ...ROLES, ...flags);
  return { models, home, env, start, reflexion, fix, run };
}
