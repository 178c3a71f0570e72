// Loaded with --require. When an exception passes the line in place.json, reports the values around it and exits.
// A session in the same thread answers each request before `post` returns, which is what makes this possible.

const fs = require("node:fs");
const { Session } = require("node:inspector");
const path = require("node:path");
const { fileURLToPath } = require("node:url");
const { inspect } = require("node:util");

const ROOT = path.resolve(__dirname, "../..") + path.sep;
const PLACE = JSON.parse(fs.readFileSync(path.join(__dirname, "place.json"), "utf8"));
const MOST_VARIABLES = 12;
const MOST_CALLS = 3;
/** A pause costs about a millisecond, so a hot function is not watched for ever. */
const MOST_PAUSES = 1500;
const SHORT = { depth: 2, maxArrayLength: 12, maxStringLength: 120, breakLength: Number.POSITIVE_INFINITY };
const STASH = Symbol.for("reflexion.facts");

const session = new Session();
const ownFiles = new Map();
const breakpoints = [];
let calls = [];
let pauses = 0;

// `node --test` itself has no inspector. The processes that it starts for the test files do.
if (!process.execArgv.includes("--test")) {
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => watchReturns(params));
  session.on("Debugger.paused", ({ params }) => onPause(params));
  post("Debugger.enable");
}

function post(method, params) {
  let answer;
  session.post(method, params, (_, result) => {
    answer = result;
  });
  return answer ?? {};
}

function watchReturns({ scriptId, url }) {
  const file = url.startsWith("file:") ? fileURLToPath(url.split("?")[0]) : url;
  if (!file.startsWith(ROOT) || /\/(?:node_modules|\.reflexion)\//.test(file)) return;
  ownFiles.set(scriptId, file.slice(ROOT.length));
  post("Debugger.setPauseOnExceptions", { state: "all" });
  const { locations = [] } = post("Debugger.getPossibleBreakpoints", { start: { scriptId, lineNumber: 0 } });
  for (const { type, ...location } of locations) {
    if (type === "return") breakpoints.push(post("Debugger.setBreakpoint", { location }).breakpointId);
  }
}

function onPause({ callFrames, reason }) {
  const own = callFrames.filter(({ location }) => ownFiles.has(location.scriptId));
  if (reason === "exception" || reason === "promiseRejection") {
    if (own[0] && placeOf(own[0]) === `${PLACE.file}:${PLACE.line}`) report(own);
    return;
  }
  const [frame] = callFrames;
  if (frame.functionName) {
    const heading = `${frame.functionName}(…) returned ${show(objectOf(frame.returnValue))}, with`;
    const callers = own.slice(1).map(placeOf);
    calls = [...calls.slice(1 - MOST_CALLS), { callers, lines: [heading, ...variablesOf(frame)] }];
  }
  if (++pauses === MOST_PAUSES) {
    for (const breakpointId of breakpoints) post("Debugger.removeBreakpoint", { breakpointId });
    calls = [];
  }
}

function report(stack) {
  // Calls made by the failing line itself, or else the last one, which probably gave the value that it checks.
  const fromHere = calls.filter(({ callers }) => callers.includes(placeOf(stack[0])));
  const lines = (fromHere.length > 0 ? fromHere : calls.slice(-1)).flatMap((call) => call.lines);
  for (const frame of stack.slice(0, 3).reverse()) {
    const text = fs.readFileSync(ROOT + ownFiles.get(frame.location.scriptId), "utf8");
    const source = text.split("\n")[frame.location.lineNumber]?.trim().slice(0, 200);
    lines.push(`At ${placeOf(frame)}: ${source}`, ...variablesOf(frame));
  }
  fs.writeSync(1, `\nreflexion-facts:${Buffer.from(lines.join("\n")).toString("base64")}\n`);
  process.kill(process.pid, "SIGKILL");
}

function placeOf({ location }) {
  return `${ownFiles.get(location.scriptId)}:${location.lineNumber + 1}`;
}

function variablesOf({ scopeChain }) {
  const scopes = scopeChain.filter(({ type }) => ["block", "catch", "local"].includes(type));
  const entries = scopes.reverse().flatMap(({ object }) => Object.entries(objectOf(object) ?? {}));
  const data = entries.filter(
    ([name, value]) => typeof value !== "function" && !/^(?:module|exports|__\w+)$/.test(name),
  );
  return data.slice(0, MOST_VARIABLES).map(([name, value]) => `    ${name} = ${show(value)}`);
}

/** The real value behind the debugger's handle to it. */
function objectOf(handle) {
  if (!handle?.objectId)
    return handle?.unserializableValue ? Number(handle.unserializableValue.replace(/n$/, "")) : handle?.value;
  const functionDeclaration = `function () { globalThis[Symbol.for("${STASH.description}")] = this; }`;
  post("Runtime.callFunctionOn", { objectId: handle.objectId, functionDeclaration });
  return globalThis[STASH];
}

function show(value) {
  return inspect(value, SHORT).slice(0, 200);
}
