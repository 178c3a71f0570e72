import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, repository, write } from "../../../../test/support/folders.ts";
import { execute } from "../../../../test/support/sandboxes.ts";
import { needs } from "../../../../test/support/tools.ts";

const sh = (cwd, line, env) =>
  execFileSync("sh", ["-c", line], { cwd, env: { ...process.env, ...env }, stdio: "pipe" });

function program(root, path, body) {
  write(root, { [path]: `#!/bin/sh\n${body}\n` });
  chmodSync(join(root, path), 0o755);
}

function venvIn(context, root, name) {
  needs(context, "python3", "-m", "venv", "--help");
  sh(root, `python3 -m venv --without-pip ${name}`);
  return join(root, name, "lib", readdirSync(join(root, name, "lib"))[0], "site-packages");
}

describe.for(["bubblewrap", "bubblewrap without overlays", "process"])("under %s", (backEnd) => {
  test("editable installs see the edit, from a subfolder, in a venv named .env", async (context) => {
    const library = folder({ "pyproject.toml": "", "sibling.py": "word = 'beside'" });
    const root = repository({ ".gitignore": ".env", "src/shop.py": "word = 'old'", "tests/keep": "" });
    write(venvIn(context, root, ".env"), { "shop.pth": `${root}/src\n${library}\n` });
    const command = ["../.env/bin/python", "-c", "import shop, sibling; print(shop.word, sibling.word, shop.__file__)"];
    const changes = { "src/shop.py": "word = 'new'" };
    const { output } = await execute(context, backEnd, root, command, { changes, cwd: "tests" });
    expect(output).toBe(`new beside ${root}/src/shop.py\n`);
  });

  test("uv run sees the edit, and leaves the real environment pointing at the project", async (context) => {
    needs(context, "uv", "--version");
    const root = repository({ ".gitignore": ".venv" }, "shop");
    sh(root, "uv init --offline --lib --no-pin-python && uv sync --offline", { VIRTUAL_ENV: "" });
    const command = ["uv", "run", "python", "-c", "import shop; print(shop.word)"];
    const { stdout } = await execute(context, backEnd, root, command, {
      changes: { "src/shop/__init__.py": "word = 7" },
    });
    expect(stdout).toBe("7\n");
    expect(String(sh(root, ".venv/bin/python -c 'import shop; print(shop.__file__)'"))).toContain(root);
  });

  test("toolchains in the home folder are found, and their tools' credentials are not", async (context) => {
    const home = folder({
      ".pyenv/version": "3.9",
      ".nvm/versions/node/v20/include/node/node.h": "",
      ".nvm/versions/node/v20/share/word": "nvm",
      ".nvm/.npmrc": "private",
      "conda/conda-meta/history": "",
      "conda/share/word": "conda",
      "conda/.condarc": "private",
      ".cargo/credentials.toml": "private",
      ".cargo/config.toml": 'token = "private"',
    });
    for (const version of ["3.9.1", "3.12.2", "3.12.10"])
      program(home, `.pyenv/versions/${version}/bin/py`, `echo ${version}`);
    program(home, ".pyenv/shims/py", "exit 1");
    const folders = [".nvm/versions/node/v20/bin", "conda/bin", ".cargo/bin"];
    for (const [index, bin] of folders.entries())
      program(home, `${bin}/tool${index}`, 'cat "$(dirname "$0")/../share/word"');
    const PATH = [".pyenv/shims", ...folders].map((bin) => join(home, bin)).join(":");
    const line = "py; tool0; tool1; cd; cat .nvm/.npmrc conda/.condarc .cargo/*.toml";
    const env = { HOME: home, PATH: `${PATH}:/usr/bin:/bin`, CARGO_HOME: undefined, PYENV_VERSION: undefined };
    const { stdout } = await execute(context, backEnd, folder({ ".python-version": "3.12\n" }), ["sh", "-c", line], {
      env,
    });
    expect(stdout).toBe("3.12.10\nnvmconda");
  });

  test("a workspace link sees the edit, and a tool's cache stays out of the real node_modules", async (context) => {
    const root = repository({ ".gitignore": "node_modules", "money/index.js": "module.exports = 'old'" });
    write(root, { "node_modules/dep/index.js": "module.exports = 'dep'" });
    mkdirSync(join(root, "node_modules/@shop"));
    symlinkSync("../../money", join(root, "node_modules/@shop/money"));
    const code = 'fs.mkdirSync("node_modules/.vite"); console.log(require("@shop/money"), require("dep"))';
    const changes = { "money/index.js": "module.exports = 'new'" };
    const { output } = await execute(context, backEnd, root, ["node", "-e", code], { changes });
    expect([output, existsSync(join(root, "node_modules/.vite"))]).toEqual(["new dep\n", false]);
  });

  test("cargo builds the edit, and the real target keeps the user's own build", async (context) => {
    needs(context, "cargo", "--version");
    const main = (word) => `fn main() { print!("${word}"); }`;
    const manifest = '[package]\nname = "say"\nversion = "0.1.0"\nedition = "2021"\n';
    const root = repository({ ".gitignore": "target", "Cargo.toml": manifest, "src/main.rs": main("old") });
    sh(root, "cargo build --offline");
    const changes = { "src/main.rs": main("new") };
    expect((await execute(context, backEnd, root, ["cargo", "run", "-q"], { changes })).output).toBe("new");
    expect(String(sh(root, "cargo run -q --offline"))).toBe("old");
  });
});
