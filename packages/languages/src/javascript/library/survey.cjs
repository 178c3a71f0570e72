// Loads modules, and prints on a line for each what names it has. No value is printed: one could be private.
// Usage: node survey.cjs '[{"module": "a/b"}, {"module": "globalThis", "only": ["Array"]}]'

const { writeSync } = require("node:fs");
const { runInNewContext } = require("node:vm");

/** The check has just loaded the first module, so it is slow and not stuck. */
const PATIENCE = { first: 6000, others: 3000, inAll: 10_000 };
const LEVELS = 2;
const MOST_NAMES = 2000;
const ONLY_THROWS = /^(?:function\s*[\w$]*\s*\(\)|\(\)\s*=>)\s*\{\s*throw new \w*Error\([^;{}]*\);?\s*\}$/;
const BUILT_IN = [null, Object.prototype, Function.prototype, Array.prototype];

const identities = new Map();
const exit = process.exit.bind(process);

/** Unlike a timer, this also stops code that never yields. */
function within(timeout, call) {
  return runInNewContext("call()", { call }, { timeout });
}

async function load({ module, only }, patience) {
  if (only)
    return Object.fromEntries(only.filter((name) => name in globalThis).map((name) => [name, globalThis[name]]));
  try {
    return within(patience, () => require(module));
  } catch (error) {
    if (!/^ERR_(?:REQUIRE_|PACKAGE_PATH_NOT_EXPORTED)/.test(error?.code)) throw error;
    const late = new Promise((_, reject) => setTimeout(reject, patience));
    return Promise.race([import(module), late]);
  }
}

function namesOf(value) {
  const owners = [];
  for (let owner = value; !BUILT_IN.includes(owner); owner = Object.getPrototypeOf(owner)) owners.push(owner);
  const isOfEveryOne = (name) => /^(?:\d+|constructor|prototype|__esModule|module\.exports)$/.test(name);
  const isOfFunction = (name) => typeof value === "function" && /^(?:length|name|arguments|caller)$/.test(name);
  const names = new Set(owners.flatMap((owner) => Object.getOwnPropertyNames(owner)));
  return [...names].filter((name) => !isOfEveryOne(name) && !isOfFunction(name)).slice(0, MOST_NAMES);
}

function attempt(call) {
  try {
    return { value: call() };
  } catch (error) {
    return { complaint: String(error?.message) };
  }
}

function formOf(code) {
  if (code === undefined) return "value";
  return /^class\b/.test(code) ? "class" : "function";
}

function shapeOf(value, levels) {
  if (Object(value) !== value || value === process.env) return { form: "value" };
  if (!identities.has(value)) identities.set(value, identities.size);
  const code = typeof value === "function" ? Function.prototype.toString.call(value) : undefined;
  const memberOf = (name) => {
    const { value: member, complaint } = attempt(() => shapeOf(value[name], levels - 1));
    return [name, member ?? { form: "value", complaint }];
  };
  return {
    form: formOf(code),
    identity: identities.get(value),
    isAsync: code?.startsWith("async") || undefined,
    // What is left of a removed function often does nothing but say so.
    complaint: code && ONLY_THROWS.test(code) ? attempt(value).complaint : undefined,
    members: levels > 0 ? Object.fromEntries(namesOf(value).map(memberOf)) : undefined,
  };
}

/** A pipe that is full refuses a write for the moment. */
function print(reply) {
  let unwritten = Buffer.from(`\n${JSON.stringify(reply)}\n`);
  while (unwritten.length > 0) {
    try {
      unwritten = unwritten.subarray(writeSync(1, unwritten));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

async function main(requests) {
  // A module may be a program, which reads its arguments and then leaves.
  process.argv.length = 1;
  process.exit = () => {
    throw new Error("It ends the process.");
  };
  process.on("uncaughtException", () => {});
  for (const [index, request] of requests.entries()) {
    if (performance.now() > PATIENCE.inAll) break;
    try {
      const value = await load(request, index === 0 ? PATIENCE.first : PATIENCE.others);
      print({ module: request.module, shape: within(PATIENCE.others, () => shapeOf(value, LEVELS)) });
    } catch {
      // Nothing is known of a module that fails or hangs, and the others may still tell enough.
    }
  }
  exit();
}

main(JSON.parse(process.argv[2]));
