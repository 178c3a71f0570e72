// Loaded with --require. When an exception passes the line in place.json, reports the values around it and exits.
// A session in the same thread answers each request before `post` returns, which is what makes this possible.

const fs = require("node:fs");
const { Session } = require("node:inspector");
const path = require("node:path");
const { inspect } = require("node:util");
const vm = require("node:vm");
const { ROOT, isOwn, placeOf } = require("./places.cjs");

const PLACE = JSON.parse(fs.readFileSync(path.join(__dirname, "place.json"), "utf8"));
const MOST_VARIABLES = 12;
const MOST_CALLS = 3;
/** A pause costs about a millisecond, so a hot function is not watched for ever. */
const MOST_PAUSES = 1500;
const ONE_LINE = { depth: 2, maxArrayLength: 12, compact: true, breakLength: Number.POSITIVE_INFINITY };
/** In characters. What the failing line itself reads gets more room than any other value. */
const LONGEST = { read: 500, other: 200 };
const NAMES = /(?<![\w$.])[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*/g;
const STASH = Symbol.for("reflexion.facts");

const session = new Session();
const scripts = new Map();
const breakpoints = [];
let calls = [];
let pauses = 0;
let stashed;

// `node --test` itself has no inspector. The processes that it starts for the test files do.
if (!process.execArgv.includes("--test")) {
  offerStash();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => watchReturns(params));
  session.on("Debugger.paused", ({ params }) => onPause(params));
  post("Debugger.enable");
}

/** A value can only be handed over within its own context, and Jest gives each test file one. */
function offerStash() {
  const value = (object) => {
    stashed = object;
  };
  Object.defineProperty(globalThis, STASH, { value });
  const { createContext } = vm;
  vm.createContext = (...args) => {
    const context = createContext(...args);
    Reflect.defineProperty(context, STASH, { value });
    return context;
  };
}

function post(method, params) {
  let answer;
  session.post(method, params, (_, result) => {
    answer = result;
  });
  return answer ?? {};
}

function watchReturns(script) {
  if (!path.isAbsolute(script.url.replace(/^file:\/\//, "")) || !isOwn(script)) return;
  const { scriptId } = script;
  scripts.set(scriptId, script);
  post("Debugger.setPauseOnExceptions", { state: "all" });
  const { locations = [] } = post("Debugger.getPossibleBreakpoints", { start: { scriptId, lineNumber: 0 } });
  for (const { type, ...location } of locations) {
    // Counters that a coverage tool has added would use up the pauses.
    const isWatched = type === "return" && placeOf(script, location.lineNumber, location.columnNumber);
    if (isWatched) breakpoints.push(post("Debugger.setBreakpoint", { location }).breakpointId);
  }
}

function onPause({ callFrames, reason }) {
  const own = callFrames.filter(sourceOf);
  if (reason === "exception" || reason === "promiseRejection") {
    if (own[0] && whereIs(own[0]) === `${PLACE.file}:${PLACE.line}`) report(own);
    return;
  }
  const [frame] = callFrames;
  if (frame.functionName && sourceOf(frame)) {
    const variables = variablesOf(frame);
    const heading = `${frame.functionName}(…) returned ${show(objectOf(frame.returnValue))}`;
    const lines = variables.length > 0 ? [`${heading}, with`, ...variables] : [heading];
    const callers = own.slice(1).map(whereIs);
    calls = [...calls.slice(1 - MOST_CALLS), { callers, lines }];
  }
  if (++pauses === MOST_PAUSES) {
    for (const breakpointId of breakpoints) post("Debugger.removeBreakpoint", { breakpointId });
    calls = [];
  }
}

function report(stack) {
  // Calls made by the failing line itself, or else the last one, which probably gave the value that it checks.
  const fromHere = calls.filter(({ callers }) => callers.includes(whereIs(stack[0])));
  const lines = (fromHere.length > 0 ? fromHere : calls.slice(-1)).flatMap((call) => call.lines);
  for (const frame of stack.slice(0, 3).reverse()) {
    const { file, line } = sourceOf(frame);
    const text = fs.readFileSync(ROOT + file, "utf8");
    const source = text.split("\n")[line - 1]?.trim().slice(0, 200);
    lines.push(`At ${file}:${line}: ${source}`, ...variablesOf(frame, source));
  }
  fs.writeSync(1, `\nreflexion-facts:${Buffer.from(lines.join("\n")).toString("base64")}\n`);
  process.kill(process.pid, "SIGKILL");
}

function sourceOf({ location: { scriptId, lineNumber, columnNumber } }) {
  return scripts.has(scriptId) ? placeOf(scripts.get(scriptId), lineNumber, columnNumber) : undefined;
}

function whereIs(frame) {
  const { file, line } = sourceOf(frame);
  return `${file}:${line}`;
}

function variablesOf({ scopeChain }, source = "") {
  const scopes = scopeChain.filter(({ type }) => ["block", "catch", "local"].includes(type));
  const entries = scopes.reverse().flatMap(({ object }) => Object.entries(objectOf(object) ?? {}));
  const data = entries.filter(
    ([name, value]) => typeof value !== "function" && !/^(?:module|exports|__\w+)$/.test(name),
  );
  const locals = Object.fromEntries(data);
  const read = new Map((source.match(NAMES) ?? []).flatMap((name) => reach(locals, name.split("."))));
  const others = data.filter(([name]) => !read.has(name)).slice(0, MOST_VARIABLES);
  const describe =
    (longest) =>
    ([name, value]) =>
      `    ${name} = ${show(value, longest)}`;
  return [...others.map(describe(LONGEST.other)), ...[...read].map(describe(LONGEST.read))];
}

/** The longest start of a dotted name that is plain data, with its value. No getter is run. */
function reach(owner, [name, ...rest], before = "") {
  const { value } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
  if (value === undefined || typeof value === "function") return [];
  // A list says more than its length does.
  const hasFields = value !== null && typeof value === "object" && !Array.isArray(value);
  const further = rest.length > 0 && hasFields ? reach(value, rest, `${before}${name}.`) : [];
  return further.length > 0 ? further : [[before + name, value]];
}

/** The real value behind the debugger's handle to it. */
function objectOf(handle) {
  if (!handle?.objectId)
    return handle?.unserializableValue ? Number(handle.unserializableValue.replace(/n$/, "")) : handle?.value;
  const functionDeclaration = `function () { globalThis[Symbol.for("${STASH.description}")](this); }`;
  stashed = undefined;
  post("Runtime.callFunctionOn", { objectId: handle.objectId, functionDeclaration });
  return stashed;
}

/** An error is printed with its stack, which would fill the room. */
function show(value, longest = LONGEST.other) {
  const whole = inspect(value, { ...ONE_LINE, maxStringLength: longest });
  const text = whole.replace(/\n +at .*?(?= \{$|$)/gm, "").replace(/\n\s*/g, " ");
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
