import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder with these files, removed when the test ends. */
export function folder(files = {}, name = "project") {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "test-")));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  const root = join(parent, name);
  mkdirSync(root);
  write(root, files);
  return root;
}

/** The same, with the files committed. */
export function repository(files = {}, name = "project") {
  const root = folder(files, name);
  git(root, "init", "-q");
  git(root, "add", ".");
  git(root, "commit", "-qm", `Start ${root}`, "--allow-empty");
  return root;
}

export function git(root, ...args) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd: root, encoding: "utf8", stdio: "pipe" });
}

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function read(root, path) {
  return readFileSync(join(root, path), "utf8");
}
