// Reads from V8's coverage which of the project's lines have run, and from its debugger which errors they threw.
// A session in the same thread answers each request before `post` returns.

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { SourceMap } = require("node:module");
const path = require("node:path");
const { fileURLToPath } = require("node:url");

const ROOT = path.resolve(__dirname, "../..") + path.sep;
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
    if (ownPath(params.url, ROOT) && !params.url.startsWith("node:")) scripts.set(params.scriptId, params);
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

function placeOf(script, row, column) {
  script.origin ??= originOf(script);
  const { file, map, files } = script.origin;
  if (!map) return { file, line: row + 1 };
  const { generatedLine, originalSource, originalLine } = map.findEntry(row, column);
  const source = generatedLine === row && files.get(originalSource);
  return source ? { file: source, line: originalLine + 1 } : undefined;
}

/** What was compiled, by a test runner or by a build, has a source map. */
function originOf({ url, sourceMapURL }) {
  const file = ownPath(url, ROOT);
  const [, inline] = /^data:.*?base64,(.*)/.exec(sourceMapURL ?? "") ?? [];
  const mapFile = inline || !sourceMapURL ? ROOT + file : path.resolve(ROOT, file, "..", sourceMapURL);
  try {
    const payload = JSON.parse(inline ? Buffer.from(inline, "base64") : sourceMapURL && fs.readFileSync(mapFile));
    // Tools disagree on what a lone source is relative to.
    const pathOf = (source) => {
      const found = ownPath(source ?? "", path.dirname(mapFile));
      return payload.sources.length === 1 && !fs.existsSync(ROOT + found) ? file : found;
    };
    const files = new Map(payload.sources.map((source) => [source, pathOf(source)]));
    return { file, map: new SourceMap(payload), files };
  } catch {
    return { file };
  }
}

function ownPath(url, folder) {
  const file = url.startsWith("file:///") ? fileURLToPath(url) : path.resolve(folder, url);
  const relative = file.startsWith(ROOT) ? file.slice(ROOT.length) : "";
  return /^$|(?:^|\/)(?:node_modules|\.reflexion)\//.test(relative) ? undefined : relative;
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
