import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { folder, write } from "./folders.ts";

/** A new Python environment in which only these files are installed. */
export function environmentWith(files) {
  const root = folder({}, "venv");
  execFileSync("python3", ["-m", "venv", "--without-pip", root]);
  const packages = join(root, "lib", readdirSync(join(root, "lib"))[0], "site-packages");
  write(packages, files);
  return { python: join(root, "bin/python"), packages };
}

/** A function of a made-up library, which no starter can know. */
export function area(name, { parameters = "width, height", body = "" } = {}) {
  return `def ${name}(${parameters}):\n    ${body}\n    return 6\n\n\n`;
}

/** The end of a module that says this when it is asked for `surface`. */
export function saying(words) {
  return `def __getattr__(name):\n    raise AttributeError(${JSON.stringify(words)} if name == "surface" else name)\n`;
}
