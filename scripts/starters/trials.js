// Puts a starter's example through the built program, as a user would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../bin/reflexion.js", import.meta.url));

/** Fixes the example by hand between two checks, and gives the line of the lesson file that this teaches. */
export function learn({ id, command, cause, advice, related, broken, fixed, isReplayed }) {
  return inProject(broken, "off", async (reflexion, project) => {
    const failing = await reflexion("check", "--json", "--", ...command);
    if (!JSON.parse(failing.stdout).failure?.portable) {
      throw new Error(`the broken example does not fail in a way that another project could match:\n${failing.stderr}`);
    }
    if (failing.stderr.includes("Nothing was recalled")) throw new Error(failing.stderr);
    write(project, fixed);
    const passing = await reflexion("check", "--json", "--", ...command);
    const { passed, learned, notes } = JSON.parse(passing.stdout);
    if (!passed) throw new Error(`the fixed example fails:\n${passing.stderr}`);
    if (learned.length !== 1) throw new Error(`the fix taught ${learned.length} lessons. ${notes.join(" ")}`);

    const { diff, rewrite, libraries } = JSON.parse((await reflexion("vault", "export")).stdout);
    if (isReplayed && !rewrite) throw new Error("no rewrite was learned from it");
    const output = anonymous(failing.stderr, project);
    return { id, output, cause, advice, related, diff, rewrite: isReplayed ? rewrite : null, libraries };
  });
}

/** Throws unless the shipped file gives the broken example its own lesson and no other, and mends it if it should. */
export function tryShipped({ command, advice, broken, isReplayed }, output) {
  return inProject(broken, "on", async (reflexion, project) => {
    const log = join(dirname(project), "output.log");
    writeFileSync(log, output);
    const recalled = JSON.parse((await reflexion("recall", "--json", log)).stdout).matches;
    if (recalled.length !== 1 || recalled[0].advice !== advice) {
      throw new Error(`its error recalls [${recalled.map(({ id }) => id)}], and not this starter alone`);
    }
    if (!isReplayed) return;
    const flags = ["--json", "--model", "none", "--sandbox", "process", "--no-confirm"];
    const { solvedBy, reason } = JSON.parse((await reflexion("fix", ...flags, "--", ...command)).stdout);
    if (solvedBy !== "replay") throw new Error(`it does not replay on its own example. ${reason}`);
  });
}

async function inProject(files, starters, work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "starter-")));
  const project = join(folder, "project");
  const settings = { REFLEXION_HOME: join(folder, "home"), REFLEXION_STARTERS: starters, NO_COLOR: "1" };
  async function reflexion(...args) {
    const options = { cwd: project, env: { ...process.env, ...settings }, stdio: ["ignore", "pipe", "pipe"] };
    const child = spawn(process.execPath, [PROGRAM, ...args], options);
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { stdout, stderr };
  }
  try {
    write(project, files);
    return await work(reflexion, project);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function write(project, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), content);
  }
}

/** Without the paths of the machine that ran it. */
function anonymous(output, project) {
  return output
    .replaceAll(project, "/project")
    .replace(/\/[^\s"'(]*(?=\/lib\/python3)/g, "/usr")
    .replace(/\/[^\s"'(]*(?=\/lib\/rustlib)/g, "/usr");
}
