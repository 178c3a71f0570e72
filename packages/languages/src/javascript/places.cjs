// From a position in a script that V8 has parsed to a line of the project's source. The probes load it beside them.

const fs = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const { fileURLToPath } = require("node:url");

const ROOT = path.resolve(__dirname, "../..") + path.sep;

function isOwn({ url }) {
  return !url.startsWith("node:") && ownPath(url, ROOT) !== undefined;
}

/** Undefined for code that a compiler added. */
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

module.exports = { ROOT, isOwn, placeOf };
