// Asks the project's own TypeScript for the imports that would give files a name, and prints each error on a line.
// Usage: node import-fixes.mjs NAME CODE FILE…
// It talks to the server that editors use, which finds each file's tsconfig.json: tsserver, or from version 7 `tsc --lsp`.

import { spawn } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const [name, code, ...files] = process.argv.slice(2);
const isWanted = (errorCode, message) => String(errorCode) === code && message.split("'")[1] === name;

const manifest = findCompiler();
const { version, bin } = JSON.parse(readFileSync(manifest, "utf8"));
const errorsIn = await (Number.parseInt(version, 10) < 7 ? tsserver() : languageServer());
for (const file of files) {
  for (const error of await errorsIn(file).catch(() => [])) console.log(JSON.stringify({ file, ...error }));
}
// The server ends with its input, and the sandbox ends whatever is left.
process.stdout.write("", () => process.exit());

function findCompiler() {
  const programs = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "tsc"));
  for (const place of [import.meta.url, ...files, ...programs.filter(existsSync).map((path) => realpathSync(path))]) {
    try {
      return createRequire(place).resolve("typescript/package.json");
    } catch {
      // The next place may have it.
    }
  }
  process.exit(127);
}

/** Both servers answer in JSON after a Content-Length header. */
function start(program, args, onMessage) {
  const server = spawn(process.execPath, [join(dirname(manifest), program), ...args], {
    stdio: ["pipe", "pipe", "ignore"],
    // A server may start npm for the type declarations that a project lacks.
    env: { ...process.env, npm_config_offline: "true" },
  });
  server.on("exit", () => process.exit(1));
  let unread = Buffer.alloc(0);
  server.stdout.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let gap = unread.indexOf("\r\n\r\n"); gap >= 0; gap = unread.indexOf("\r\n\r\n")) {
      const end = gap + 4 + Number(/Content-Length: (\d+)/.exec(unread.subarray(0, gap))[1]);
      if (unread.length < end) return;
      onMessage(JSON.parse(unread.subarray(gap + 4, end)));
      unread = unread.subarray(end);
    }
  });
  return server.stdin;
}

async function tsserver() {
  const waiting = [];
  const input = start("lib/tsserver.js", ["--disableAutomaticTypingAcquisition"], (message) => {
    if (message.type === "response") waiting[message.request_seq]?.(message.body);
  });
  const ask = (command, args) =>
    new Promise((resolve) => {
      const seq = waiting.push(resolve) - 1;
      input.write(`${JSON.stringify({ seq, type: "request", command, arguments: args })}\n`);
    });
  const positionOf = ({ line, offset }) => ({ line, column: offset });
  await ask("configure", { preferences: { includePackageJsonAutoImports: "on" } });

  async function fixesOf(file, { start, end }) {
    const range = { startLine: start.line, startOffset: start.offset, endLine: end.line, endOffset: end.offset };
    const fixes = (await ask("getCodeFixes", { file, ...range, errorCodes: [Number(code)] })) ?? [];
    const editsOf = ({ fileName, textChanges }) =>
      textChanges.map(({ start, end, newText }) => ({
        file: fileName,
        from: positionOf(start),
        to: positionOf(end),
        text: newText,
      }));
    const imports = fixes.filter(({ fixName }) => fixName === "import");
    return imports.map(({ description, changes }) => ({ title: description, edits: changes.flatMap(editsOf) }));
  }

  return async (file) => {
    await ask("updateOpen", { openFiles: [{ file }] });
    const project = (await ask("projectInfo", { file, needFileNameList: false })).configFileName;
    const errors = (await ask("semanticDiagnosticsSync", { file })).filter((error) => isWanted(error.code, error.text));
    const fixes = errors[0] && (await fixesOf(file, errors[0]));
    return errors.map(({ start }) => ({ project, ...positionOf(start), fixes }));
  };
}

async function languageServer() {
  const waiting = [];
  const input = start(bin.tsc, ["--lsp", "--stdio"], ({ id, method, result }) => {
    if (method === undefined) waiting[id]?.(result);
    else if (id !== undefined) send({ id, result: null });
  });
  function send(message) {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    input.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }
  const ask = (method, params) => new Promise((resolve) => send({ id: waiting.push(resolve) - 1, method, params }));
  const positionOf = ({ line, character }) => ({ line: line + 1, column: character + 1 });
  await ask("initialize", { processId: null, rootUri: pathToFileURL(process.cwd()).href, capabilities: {} });
  send({ method: "initialized", params: {} });

  async function fixesOf(file, textDocument, error) {
    const context = { diagnostics: [error], only: ["quickfix"] };
    const actions = (await ask("textDocument/codeAction", { textDocument, range: error.range, context })) ?? [];
    const editOf = ({ range, newText }) => ({
      file,
      from: positionOf(range.start),
      to: positionOf(range.end),
      text: newText,
    });
    // "Add all missing imports" would take the first choice for every other name too.
    const imports = actions.filter(({ title }) => /^(?:Add|Update) import from /.test(title));
    return imports.map(({ title, edit }) => ({ title, edits: Object.values(edit.changes).flat().map(editOf) }));
  }

  return async (file) => {
    const textDocument = { uri: pathToFileURL(file).href };
    const languageId = `${/\.[cm]?tsx?$/.test(file) ? "typescript" : "javascript"}${file.endsWith("x") ? "react" : ""}`;
    const text = readFileSync(file, "utf8").replace(/^\uFEFF/, "");
    send({
      method: "textDocument/didOpen",
      params: { textDocument: { ...textDocument, languageId, version: 1, text } },
    });
    const project = (await ask("custom/projectInfo", { textDocument }))?.configFilePath || file;
    const { items } = await ask("textDocument/diagnostic", { textDocument });
    const errors = items.filter((error) => isWanted(error.code, error.message));
    const fixes = errors[0] && (await fixesOf(file, textDocument, errors[0]));
    return errors.map(({ range }) => ({ project, ...positionOf(range.start), fixes }));
  };
}
