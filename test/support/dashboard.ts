import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { folder } from "./folders.ts";
import { PROGRAM } from "./user.ts";

/** Starts this user's dashboard on a free loopback port, until the test ends. */
export async function dashboardOf({ env }, ...flags) {
  const args = [PROGRAM, "dashboard", "--port", "0", "--no-open", ...flags];
  const child = spawn(process.execPath, args, { cwd: folder(), env, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const failed = text(child.stderr).then((stderr) => [stderr]);
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const { origin, hash } = new URL(url);
  const token = new URLSearchParams(hash.slice(1)).get("token");

  /** `line` is a method and a path. It uses node:http, since fetch will not send a Host of the caller's choosing. */
  async function call(line, body = undefined, { headers = {}, signal = undefined } = {}) {
    const [method, path] = line.split(" ");
    const sent = request(origin + path, { method, signal, headers: { authorization: `Bearer ${token}`, ...headers } });
    const [response] = await once(sent.end(typeof body === "string" ? body : JSON.stringify(body)), "response");
    const answer = await text(response);
    const json = response.headers["content-type"] === "application/json" ? JSON.parse(answer) : undefined;
    return { status: response.statusCode, headers: response.headers, text: answer, json };
  }
  return { child, url, origin, token, call };
}

/** A scripted reply that is held back until `release` is called. `asked` resolves once the model has the request. */
export function heldReply(reply) {
  const held = {};
  const released = new Promise((resolve) => {
    held.release = () => resolve(reply);
  });
  held.asked = new Promise((resolve) => {
    held.reply = () => {
      resolve();
      return released;
    };
  });
  return held;
}

/** Imports lessons, each `{ output, advice, … }`, into this user's vault. */
export async function importLessons({ reflexion }, lessons) {
  const cwd = folder({ "lessons.jsonl": lessons.map((lesson) => JSON.stringify(lesson)).join("\n") });
  const { code, stderr } = await reflexion(cwd, "vault", "import", "lessons.jsonl");
  if (code !== 0) throw new Error(stderr);
}

export function traceback(lastLine) {
  return `Traceback (most recent call last):\n  File "app.py", line 3, in <module>\n    main()\n${lastLine}\n`;
}
