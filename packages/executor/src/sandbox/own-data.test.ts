import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, read, repository, write } from "../../../../test/support/folders.ts";
import { execute, ON_THIS_MACHINE, snapshotOf } from "../../../../test/support/sandboxes.ts";
import { needs } from "../../../../test/support/tools.ts";
import { withTree } from "../project/tree.ts";
import { layoutsFor, NO_GRANTS } from "./layout.ts";
import { copyDataAndLinkTheRest } from "./own-data.ts";
import { processSandbox } from "./process.ts";

const MIB = 2 ** 20;
const setup = () => ({ environment: process.env, grants: NO_GRANTS, cacheFolder: folder() });

/** Each of `paths` starts with "mine", and is reached from the project in a different way. */
function projectWithData() {
  const outside = folder({ "linked/rows": "mine", "near/rows": "mine", deeper: "mine", single: "mine" });
  const root = repository({ ".gitignore": "data\nnode_modules\nenv\n" });
  const shared = ["data/rows", "node_modules/dep/index.js", "env/lib/site.py"];
  write(root, Object.fromEntries([...shared, "data/large", "env/pyvenv.cfg"].map((path) => [path, "mine"])));
  truncateSync(join(root, "data/large"), 21 * MIB);
  const links = {
    linked: join(outside, "linked"),
    near: relative(root, join(outside, "near")),
    climbing: "../".repeat(20) + join(outside, "single"),
    "data/out": join(outside, "deeper"),
    "node_modules/back": join(root, "data"),
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
  const paths = [...shared, "linked/rows", "near/rows", "climbing", "data/out", "node_modules/back/rows"];
  return { root, outside, paths };
}

describe.for(ON_THIS_MACHINE)("under %s", (backEnd) => {
  test("no path in the project changes a real file", async (context) => {
    const { root, outside, paths } = projectWithData();
    symlinkSync(join(outside, "absent"), join(root, "dangling"));
    const line = 'for path; do echo no > "$path"; done; rm -rf data/* linked/*';
    const grants = { mounts: [join(root, ".git")] };
    await execute(context, backEnd, root, ["sh", "-c", line, "sh", ...paths, "dangling", ".git/HEAD"], { grants });
    expect(paths.map((path) => read(root, path))).toEqual(paths.map(() => "mine"));
    expect([existsSync(join(outside, "absent")), read(root, ".git/HEAD")]).toEqual([
      false,
      expect.stringMatching(/^ref/),
    ]);
  });
});

describe("with no isolation", () => {
  test("each execution reads the data whole, whatever the last one did to it", async ({ signal }) => {
    const { root, paths } = projectWithData();
    const [snapshot, sandbox] = [await snapshotOf(root), processSandbox(setup())];
    const line = 'cat "$@"; for path; do echo no > "$path"; done; rm -r data env';
    const request = {
      command: ["sh", "-c", line, "sh", ...paths],
      cwd: "",
      limits: { seconds: 60, memoryMib: 256 },
      signal,
    };
    for (let round = 0; round < 2; round++) {
      const { output } = await withTree(snapshot, {}, signal, (tree) => sandbox.run({ ...request, tree }));
      expect(output).toBe("mine".repeat(paths.length));
    }
  });

  test("data that is too large to copy stops the run before it starts", async (context) => {
    const { root } = projectWithData();
    const run = execute(context, "process", root, ["rm", "data/rows"], { limits: { diskMib: 8 } });
    await expect(run).rejects.toMatchObject({ kind: "blocked", hint: expect.stringContaining("--max-disk") });
    expect(read(root, "data/rows")).toBe("mine");
  });

  test("an environment's script installs into the copy", async (context) => {
    needs(context, "python3", "-m", "venv", "--help");
    const root = repository({ ".gitignore": ".venv" });
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: root });
    const install = "import sysconfig; print(open(sysconfig.get_path('scripts') + '/installed', 'w').write('x'))";
    write(root, { ".venv/bin/tool": `#!${root}/.venv/bin/python\n${install}` });
    chmodSync(join(root, ".venv/bin/tool"), 0o755);
    expect((await execute(context, "process", root, [".venv/bin/tool"])).output).toBe("1\n");
    expect(readdirSync(join(root, ".venv/bin"))).not.toContain("installed");
  });
});

test("Seatbelt's tree has its own copy of the data", async ({ signal }) => {
  const { root } = projectWithData();
  const request = { command: ["true"], cwd: "", limits: { seconds: 1, memoryMib: 1 }, signal };
  const seen = await withTree(await snapshotOf(root), {}, signal, async (tree) => {
    await copyDataAndLinkTheRest(tree, layoutsFor(setup())({ ...request, tree }));
    write(tree.directory, { "data/rows": "no" });
    return ["data/rows", "env/lib/site.py", "node_modules/dep/index.js"].map((path) => read(tree.directory, path));
  });
  expect([...seen, read(root, "data/rows")]).toEqual(["no", "mine", "mine", "mine"]);
});
