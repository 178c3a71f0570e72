// What a hook costs an agent: on an unrelated command against a bare `node`, and on a failure against `recall`.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compare, PROGRAM, timed } from "./timing.js";

const folder = mkdtempSync(join(tmpdir(), "bench-"));
const cwd = join(folder, "project");
const options = { cwd, env: { ...process.env, REFLEXION_HOME: join(folder, "home") } };

async function hook(command, outcome) {
  const file = join(folder, "event.json");
  writeFileSync(file, JSON.stringify({ cwd, tool_name: "Bash", tool_input: { command }, ...outcome }));
  const event = openSync(file);
  try {
    return await timed([process.execPath, PROGRAM, "hook", "claude"], {
      ...options,
      stdio: [event, "ignore", "ignore"],
    });
  } finally {
    closeSync(event);
  }
}

try {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "app.mjs"), "console.log(__dirname);\n");
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const args of ["init", "add .", "commit -m Start"]) {
    execFileSync("git", [...identity, ...args.split(" ")], { cwd, stdio: "ignore" });
  }
  const { stderr: error } = spawnSync(process.execPath, ["app.mjs"], { cwd, encoding: "utf8" });
  const log = join(folder, "error.log");
  writeFileSync(log, error);

  const listed = { hook_event_name: "PostToolUse", tool_response: { stdout: "app.mjs", stderr: "" } };
  await compare("a hook on an unrelated command", {
    ours: () => hook("ls | head", listed),
    theirs: () => timed([process.execPath, "-e", "0"]),
    rounds: 21,
    atMost: 1.5,
  });
  await compare("a hook on a failure", {
    ours: () => hook("node app.mjs", { hook_event_name: "PostToolUseFailure", error: `Exit code 1\n${error}` }),
    theirs: () => timed([process.execPath, PROGRAM, "recall", log], options),
    rounds: 21,
    atMost: 1.5,
  });

  // A hook is silent about its own faults, and one that did nothing would be fast.
  const { total } = JSON.parse(execFileSync(process.execPath, [PROGRAM, "vault", "failures", "--json"], options));
  if (total !== 1) throw new Error("The hook did not record the failure.");
} finally {
  rmSync(folder, { recursive: true });
}
