// Reads from V8's coverage which of the project's lines have run, and from its debugger which errors they threw.
// A session in the same thread answers each request before `post` returns.

const { Session } = require("node:inspector");
const { ROOT, isOwn, placeOf } = require("./places.cjs");

/** A pause costs about a millisecond. */
const MOST_ERRORS = 40;

const session = new Session();
const scripts = new Map();
let errors = [];

function post(method, params) {
  let answer;
  session.post(method, params, (_, result) => {
    answer = result;
  });
  return answer ?? {};
}

/** Coverage is exact only for code that is compiled after this. */
function start() {
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (isOwn(params)) scripts.set(params.scriptId, params);
  });
  session.on("Debugger.paused", ({ params }) => noteError(params));
  post("Debugger.enable");
  post("Profiler.enable");
  post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}

/** Forgets what has run so far. */
function reset() {
  post("Profiler.takePreciseCoverage");
  errors = [];
  post("Debugger.setPauseOnExceptions", { state: "all" });
}

/** What has run since the last reset. */
function take() {
  post("Debugger.setPauseOnExceptions", { state: "none" });
  const lines = {};
  for (const { scriptId, functions } of post("Profiler.takePreciseCoverage").result ?? []) {
    for (const { file, line } of scripts.has(scriptId) ? pointsRun(scripts.get(scriptId), functions) : []) {
      lines[file] ??= [];
      lines[file].push(line);
    }
  }
  return { lines, errors };
}

/** Ranges nest, and the innermost has the last word. */
function pointsRun(script, functions) {
  const { points, length } = layoutOf(script);
  const ranges = functions.flatMap((each) => each.ranges);
  const ran = new Uint8Array(length);
  ranges.sort((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset);
  for (const { startOffset, endOffset, count } of ranges) ran.fill(Math.min(count, 1), startOffset, endOffset);
  return points.filter(({ offset }) => ran[offset]);
}

/** For each line of the project that the script was made from, the offset of its first word in the script. */
function layoutOf(script) {
  if (script.layout) return script.layout;
  const { scriptSource = "" } = post("Debugger.getScriptSource", { scriptId: script.scriptId });
  const points = new Map();
  let offset = 0;
  for (const [row, text] of scriptSource.split("\n").entries()) {
    for (const { index } of text.matchAll(/\w+/g)) {
      const place = placeOf(script, row, index);
      const key = place && `${place.line} ${place.file}`;
      if (key && !points.has(key)) points.set(key, { ...place, offset: offset + index });
    }
    offset += text.length + 1;
  }
  script.layout = { points: [...points.values()], length: scriptSource.length };
  return script.layout;
}

function noteError({ callFrames, reason, data }) {
  const { location } = callFrames.find((frame) => scripts.has(frame.location.scriptId)) ?? {};
  const place = location && placeOf(scripts.get(location.scriptId), location.lineNumber, location.columnNumber);
  if (!place || !["exception", "promiseRejection"].includes(reason)) return;
  const [first] = String(data?.description ?? data?.value).split("\n");
  const [, type = "Error", message = first] = /^(\w+)[^:]*: (.*)/.exec(first) ?? [];
  errors.push({ type, message: message.slice(0, 300), places: [place] });
  if (errors.length === MOST_ERRORS) post("Debugger.setPauseOnExceptions", { state: "none" });
}

module.exports = { ROOT, start, reset, take };
