import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { folder, read, repository, write } from "../../../../test/support/folders.ts";
import { noteFired } from "../hook/journal.ts";
import { connect, connections } from "./index.ts";

const pretty = (value) => `${JSON.stringify(value, null, 2)}\n`;
const THEIRS = { matcher: "Bash", hooks: [{ type: "command", command: "audit" }] };

const SETTINGS = {
  claude: {
    ".claude/settings.json": `\ufeff${pretty({ model: "opus", hooks: { PostToolUse: [THEIRS] } })}`.replaceAll(
      "\n",
      "\r\n",
    ),
    ".claude.json": pretty({ mcpServers: { other: { command: "other" } }, startups: 3 }),
  },
  codex: { ".codex/config.toml": '# Mine\nmodel = "gpt"\n\n[mcp_servers.other]\ncommand = "other" # Keep\n' },
  gemini: { ".gemini/settings.json": '{\n\t// Dark\n\t"theme": "night"\n}\n' },
};

function userWith(files = {}) {
  const user = folder(files, "user");
  const context = { cwd: repository(), home: folder({}, "home"), env: { HOME: user, PATH: process.env.PATH } };
  const actions = async (options) => (await connect(context, options)).changes.map(({ action }) => action).join(" ");
  return { user, context, actions };
}

function filesIn(root) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, read(root, path)]));
}

test.for(Object.keys(SETTINGS))("%s is connected once, and its files come back byte for byte", async (agent) => {
  for (const files of [SETTINGS[agent], {}]) {
    const { user, actions } = userWith(files);
    expect(await actions({ agent })).toBe("written written written");
    expect(await actions({ agent })).toBe("unchanged unchanged unchanged");
    expect(Object.values(filesIn(user)).join()).not.toContain("--allow-runs");
    expect(await actions({ agent, allowRuns: true })).toBe("unchanged written unchanged");
    expect(await actions({ agent, remove: true })).toBe("removed removed removed");
    expect(filesIn(user)).toEqual(files);
  }
});

test("what was added after ours, or beside it, stays", async () => {
  const ours = { type: "command", command: "reflexion hook codex" };
  const later = '\n# Trust\n[projects."/work"]\ntrust_level = "trusted"\n';
  const { user, actions } = userWith({
    ".codex/hooks.json": JSON.stringify({ hooks: { PostToolUse: [{ ...THEIRS, hooks: [...THEIRS.hooks, ours] }] } }),
    ".codex/config.toml": `[mcp_servers.reflexion]\ncommand = "reflexion"\nargs = [\n  "mcp",\n]\n\n[mcp_servers.reflexion.env]\nA = "b"\n${later}`,
  });
  await actions({ agent: "codex" });
  expect(parse(read(user, ".codex/config.toml")).mcp_servers.reflexion).toMatchObject({
    command: process.execPath,
    env: { A: "b" },
  });
  await actions({ agent: "codex", remove: true });
  expect(JSON.parse(read(user, ".codex/hooks.json"))).toEqual({ hooks: { PostToolUse: [THEIRS] } });
  expect(read(user, ".codex/config.toml")).toBe(later);
});

test("an edited skill, and another program under our name, are the user's", async () => {
  const { user, actions } = userWith({ ".claude.json": pretty({ mcpServers: { reflexion: { command: "mirror" } } }) });
  await actions({ agent: "claude" });
  write(user, { ".claude/skills/reflexion/SKILL.md": "Mine\n" });
  expect(await actions({ agent: "claude", remove: true })).toBe("removed kept kept");
  expect(read(user, ".claude/skills/reflexion/SKILL.md")).toBe("Mine\n");
});

test.for([
  ["claude", ".claude.json", '{"a": 1,'],
  ["claude", ".claude/settings.json", "// No comments here\n{}"],
  ["claude", ".claude/settings.json", '{"hooks": []}'],
  ["gemini", ".gemini/settings.json", '{"hooks": {"AfterTool": 5}}'],
  ["codex", ".codex/config.toml", "model = "],
  ["codex", ".codex/config.toml", 'mcp_servers = { other = { command = "x" } }\n'],
])("%s: a %s that holds %j is named, and nothing is written", async ([agent, file, text]) => {
  const { user, actions } = userWith({ [file]: text });
  await expect(actions({ agent })).rejects.toMatchObject({ kind: "usage", message: expect.stringContaining(file) });
  expect(filesIn(user)).toEqual({ [file]: text });
});

test("a linked file stays a link, and keeps its mode", async () => {
  const { user, actions } = userWith({ "dotfiles/claude.json": "{}\n" });
  chmodSync(join(user, "dotfiles/claude.json"), 0o640);
  symlinkSync("dotfiles/claude.json", join(user, ".claude.json"));
  await actions({ agent: "claude" });
  expect(lstatSync(join(user, ".claude.json")).isSymbolicLink()).toBe(true);
  expect(statSync(join(user, ".claude.json")).mode & 0o777).toBe(0o640);
  expect(read(user, "dotfiles/claude.json")).toContain("reflexion");
});

test("a project's settings name no path of this machine, and doctor follows what becomes of them", async () => {
  const { user, context, actions } = userWith({ "bin/reflexion": "" });
  const finding = () => connections(context).find(({ name }) => name === "claude");
  expect(finding()).toMatchObject({ status: "ok", detail: expect.stringContaining("not connected") });
  chmodSync(join(user, "bin/reflexion"), 0o755);
  context.env.PATH = join(user, "bin");
  await actions({ agent: "claude", project: true });
  expect(JSON.parse(read(context.cwd, ".mcp.json")).mcpServers.reflexion).toMatchObject({
    command: "reflexion",
    args: ["mcp"],
  });
  expect(finding().detail).toBe("hooks, MCP, skill for this project; the hook has never fired");
  noteFired(context.home, "claude");
  expect(finding()).toMatchObject({ status: "ok", detail: expect.stringMatching(/last fired at \d{4}-/) });
  context.env.PATH = "";
  expect(finding()).toMatchObject({ status: "limited", detail: expect.stringContaining("reflexion is gone") });
});
