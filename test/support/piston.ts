import { spawnSync } from "node:child_process";
import { json } from "node:stream/consumers";
import { folder } from "./folders.ts";
import { serve } from "./server.ts";

const RUNTIMES = [
  { language: "python", version: "3.12.0", aliases: ["py"], program: "python3" },
  { language: "javascript", version: "20.11.1", aliases: ["node-js", "js"], program: process.execPath },
  { language: "javascript", version: "99.0.0", aliases: ["deno-js"], program: "false" },
];
const LONGEST_RUN_MS = 3000;
const MOST_OUTPUT = 1024;

/** Piston's API v2 with its default limits, on loopback. It really runs what it is sent, with no isolation. */
export async function pistonServer({ key, answer } = {}) {
  const submissions = [];
  const origin = await serve(async (request, response) => {
    const send = (status, body) => response.writeHead(status).end(body && JSON.stringify(body));
    if (request.headers.authorization !== key) return send(401, { message: "Unauthorized" });
    if (request.url === "/api/v2/runtimes") return send(200, RUNTIMES);
    if (request.url !== "/api/v2/execute") return send(404, { message: "Not Found" });
    const submission = await json(request);
    submissions.push(submission);
    if (submission.run_timeout > LONGEST_RUN_MS) {
      return send(400, { message: `run_timeout cannot exceed the configured limit of ${LONGEST_RUN_MS}` });
    }
    send(...(answer ?? [200, { language: submission.language, version: submission.version, run: run(submission) }]));
  });
  return { url: `${origin}/api/v2`, key, submissions };
}

function run({ language, version, files, args, run_timeout }) {
  const { program } = RUNTIMES.find((runtime) => runtime.language === language && runtime.version === version);
  const cwd = folder(Object.fromEntries(files.map((file) => [file.name, Buffer.from(file.content, file.encoding)])));
  const options = { cwd, env: { PATH: process.env.PATH }, timeout: run_timeout, maxBuffer: MOST_OUTPUT };
  const ran = spawnSync(program, [files[0].name, ...args], { ...options, killSignal: "SIGKILL", encoding: "utf8" });
  const [stdout, stderr] = [ran.stdout, ran.stderr].map((text) => text.replaceAll(cwd, "/box/submission"));
  const status =
    { ETIMEDOUT: "TO", ENOBUFS: "OL" }[ran.error?.code] ?? (ran.signal && "SG") ?? (ran.status ? "RE" : null);
  return { stdout, stderr, output: stdout + stderr, code: ran.status, signal: ran.signal, message: null, status };
}
