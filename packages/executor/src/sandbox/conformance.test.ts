import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folder, read } from "../../../../test/support/folders.ts";
import { CONFINING, EVERY_BACK_END, execute, ON_THIS_MACHINE } from "../../../../test/support/sandboxes.ts";
import { serve } from "../../../../test/support/server.ts";

// Every back end runs the first group. Each later group holds the promises that only some of them make.

const PRELUDE = 'const fs = require("fs"), { spawn } = require("child_process");\n';
const FOR_A_MINUTE = "setTimeout(() => {}, 60000);";

function script(context, backEnd, code, { root = folder(), ...options } = {}) {
  return execute(context, backEnd, root, ["node", "main.cjs"], { ...options, changes: { "main.cjs": PRELUDE + code } });
}

describe.for(EVERY_BACK_END)("%s", (backEnd) => {
  test("gives the exit code and each stream", async (context) => {
    const execution = await script(context, backEnd, 'console.log("é"); console.error("oh"); process.exitCode = 3;');
    expect(execution).toMatchObject({ ending: { kind: "exited", code: 3 }, stdout: "é\n", stderr: "oh\n" });
  });

  test("passes arguments and binary files as they are", async (context) => {
    const code = 'console.log(process.argv[2], require("fs").readFileSync("blob").toString("hex"))';
    const root = folder({ "main.cjs": code, blob: Buffer.of(0, 255, 10) });
    const { stdout } = await execute(context, backEnd, root, ["node", "main.cjs", "$HOME; *"]);
    expect(stdout).toBe("$HOME; * 00ff0a\n");
  });

  test("names files by the project's own path, and leaves the project alone", async (context) => {
    const root = folder({ "kept.txt": "mine" });
    const { stdout } = await script(context, backEnd, 'fs.rmSync("kept.txt"); console.log(__filename);', { root });
    expect([stdout, readdirSync(root)]).toEqual([`${root}/main.cjs\n`, ["kept.txt"]]);
  });

  test("withholds the user's variables and .env", async (context) => {
    const options = { root: folder({ ".env": "A=1" }), env: { PAYMENTS: "private" } };
    const { stdout } = await script(
      context,
      backEnd,
      'console.log(process.env.PAYMENTS, fs.existsSync(".env"))',
      options,
    );
    expect(stdout).toBe("undefined false\n");
  });

  test("tells a signal from an exit", async (context) => {
    const { ending } = await script(context, backEnd, 'process.kill(process.pid, "SIGKILL")');
    expect(ending).toEqual({ kind: "signalled", signal: "SIGKILL" });
  });

  test("stops at the user's time limit", async (context) => {
    const { ending } = await script(context, backEnd, FOR_A_MINUTE, { grants: { limits: { seconds: 0.3 } } });
    expect(ending).toEqual({ kind: "timed-out", seconds: 0.3 });
  });

  test("stops endless output", async (context) => {
    const code = 'const more = () => process.stdout.write("x".repeat(9999), more); more();';
    const { ending } = await script(context, backEnd, code, { limits: { outputMib: 1 } });
    expect(ending).toMatchObject({ kind: "over-limit", limit: "output" });
  });

  test("rejects when it is cancelled", async (context) => {
    await expect(script(context, backEnd, FOR_A_MINUTE, { signal: AbortSignal.timeout(200) })).rejects.toThrow(
      /abort/i,
    );
  });
});

describe.for(ON_THIS_MACHINE)("%s, on this machine,", (backEnd) => {
  test.for([
    ["memory", "globalThis.held = Buffer.alloc(2 ** 28, 1);", { memoryMib: 128 }],
    ["processes", 'for (let n = 0; n < 20; n++) spawn("sleep", ["60"], { detached: true });', { processes: 10 }],
    [
      "disk",
      'setInterval(() => fs.appendFileSync(require("os").tmpdir() + "/big", "x".repeat(2 ** 20)), 20);',
      { diskMib: 8 },
    ],
  ])("limits %s", async ([limit, code, limits], context) => {
    const { ending } = await script(context, backEnd, code + FOR_A_MINUTE, { limits: { ...limits, seconds: 20 } });
    expect(ending).toMatchObject({ kind: "over-limit", limit });
  });

  test("has the switches that the user's shell has, and no others", async (context) => {
    const names = "CI NO_COLOR TERM NODE_ENV PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONHASHSEED RUST_BACKTRACE";
    const seenWith = async (value) => {
      const env = Object.fromEntries(names.split(" ").map((name) => [name, value]));
      return (await execute(context, backEnd, folder(), ["printenv", ...names.split(" ")], { env })).stdout;
    };
    expect([await seenWith(undefined), await seenWith("0")]).toEqual(["", "0\n".repeat(8)]);
  });

  test("says that a program is missing", async (context) => {
    const { ending } = await execute(context, backEnd, folder(), ["no-such-program"]);
    expect(ending).toEqual({ kind: "not-started", reason: "no-such-program was not found." });
  });

  test("leaves no daemon behind", async (context) => {
    // The daemon holds a connection to us for as long as it lives.
    let isConnected = false;
    const url = await serve((request, response) => {
      isConnected = true;
      request.socket.on("close", () => (isConnected = false));
      response.write("stay");
    });
    const daemon = `require("http").get("${url}", () => console.log("up")); ${FOR_A_MINUTE}`;
    const code = `spawn("node", ["-e", ${JSON.stringify(daemon)}], { detached: true }).stdout.pipe(process.stdout);
      setInterval(() => process.stdout.bytesWritten && process.exit(0), 20);`;
    const { stdout } = await script(context, backEnd, code, { grants: { network: true } });
    expect(stdout).toBe("up\n");
    await vi.waitFor(() => expect(isConnected).toBe(false), 20_000);
  });

  test("has an empty home, and shows what is granted", async (context) => {
    const home = folder({ ".ssh/key": "private", "data/rows.csv": "1,2" });
    const grants = { mounts: [join(home, "data")], variables: { MODE: "test" } };
    const code = `process.chdir(process.env.HOME);
      console.log(fs.existsSync(".ssh"), fs.readFileSync("data/rows.csv", "utf8"), process.env.MODE);
      fs.writeFileSync("new", "");`;
    const { stdout } = await script(context, backEnd, code, { env: { HOME: home }, grants });
    expect([stdout, existsSync(join(home, "new"))]).toEqual(["false 1,2 test\n", false]);
  });

  test("keeps to the copy when a folder around the project is mounted", async (context) => {
    const around = folder({ "app/word": "old", "beside/word": "near" });
    const options = { changes: { word: "new" }, grants: { mounts: [around] } };
    const { stdout } = await execute(context, backEnd, join(around, "app"), ["cat", "word", "../beside/word"], options);
    expect(stdout).toBe("newnear");
  });

  test("lets tests use a server of their own", async (context) => {
    const code = `const net = require("net"), server = net.createServer((socket) => socket.end("hello"));
      server.listen(0, "127.0.0.1", () => net.connect(server.address().port, "127.0.0.1").pipe(process.stdout));
      server.on("connection", () => server.close());`;
    expect((await script(context, backEnd, code)).stdout).toBe("hello");
  });
});

describe.for(CONFINING)("%s, as a real sandbox,", (backEnd) => {
  test("hides files outside, and keeps mounts and dependencies unchanged", async (context) => {
    const outside = folder({ hidden: "mine", "shown/file": "mine" });
    const root = folder({ "node_modules/left-pad/index.js": "mine" });
    const line =
      'cat "$1/hidden"; for file in "$1/hidden" "$1/shown/file" node_modules/*/index.js; do echo no > "$file"; done';
    const grants = { mounts: [join(outside, "shown")] };
    const { stdout } = await execute(context, backEnd, root, ["sh", "-c", line, "sh", outside], { grants });
    const after = [read(outside, "hidden"), read(outside, "shown/file"), read(root, "node_modules/left-pad/index.js")];
    expect([stdout, ...after]).toEqual(["", "mine", "mine", "mine"]);
  });
});

describe("bubblewrap alone", () => {
  test("hides this machine's servers until the network is granted", async (context) => {
    const url = await serve((_, response) => response.end("reached"));
    const code = `fetch("${url}").then((answer) => answer.text(), (error) => error.cause.code).then(console.log);`;
    expect((await script(context, "bubblewrap", code)).stdout).toBe("ECONNREFUSED\n");
    expect((await script(context, "bubblewrap", code, { grants: { network: true } })).stdout).toBe("reached\n");
  });

  test("counts files that are held in memory against the disk limit", async (context) => {
    const code = `fs.writeFileSync("/dev/shm/big", "x".repeat(2 ** 24)); ${FOR_A_MINUTE}`;
    const { ending } = await script(context, "bubblewrap", code, { limits: { diskMib: 8, seconds: 20 } });
    expect(ending).toMatchObject({ kind: "over-limit", limit: "disk" });
  });
});
