import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLOCK, clockTo, diffOf, draft, engine, jsonl, REWRITE, traceback } from "../support/vaults.ts";

const missing = (name) => ({
  output: traceback(`ModuleNotFoundError: No module named '${name}'`),
  advice: `Install ${name}.`,
});

test("an export restores the lesson in another vault, as advice until it is trusted", async () => {
  const [ours, theirs] = [await engine(), await engine()];
  const fields = { rewrite: REWRITE, libraries: { python: "3.11" }, evidence: "tests", command: "pytest" };
  const id = (await ours.project("timer")).learn(draft(CLOCK, fields));
  const { text } = await ours.exportLessons();
  const claiming = jsonl({ ...JSON.parse(text), origin: "verified", trusted: true });

  expect(await theirs.importLessons(claiming)).toMatchObject({ added: 1, untrusted: 1 });
  expect(await theirs.showLesson(id.slice(0, 6))).toMatchObject({ ...fields, origin: "imported", project: "timer" });
  expect((await theirs.exportLessons()).text).toBe(text);
  const watch = await theirs.project("watch");
  expect(await watch.replays()).toEqual([]);
  expect(await theirs.importLessons(text, { trust: true })).toMatchObject({ added: 0, known: 1, untrusted: 0 });
  expect(await watch.replays()).toMatchObject([{ id, line: "start = time.perf_counter()" }]);
});

test("a changed file updates an imported lesson, but not its trust, the user's words or a verified lesson", async () => {
  const vault = await engine();
  const line = { id: "0123456789abcdef", output: CLOCK, advice: "First.", rewrite: REWRITE };
  await vault.importLessons(jsonl(line), { trust: true });
  const changed = { ...line, advice: "Second.", rewrite: { ...REWRITE, rules: clockTo("time").rules } };
  expect(await vault.importLessons(jsonl(changed))).toMatchObject({ added: 0, updated: 1 });
  expect(await vault.showLesson(line.id)).toMatchObject({ advice: "Second.", trusted: false });

  await vault.editLesson(line.id, { advice: "Mine." });
  await vault.importLessons(jsonl(changed));
  expect((await vault.listLessons({ q: "mine" })).total).toBe(1);
  expect((await vault.listLessons({ q: "second" })).total).toBe(0);

  const id = (await vault.project("timer")).learn(draft(CLOCK, { rewrite: { ...REWRITE, after: "other" } }));
  await vault.importLessons(jsonl({ ...changed, id }), { trust: true });
  expect((await vault.showLesson(id)).rewrite.after).toBe("other");
});

test("confirming an imported fix trusts this vault's rewrite, and not the file's", async () => {
  const vault = await engine();
  await vault.importLessons(
    jsonl({ output: CLOCK, advice: "Theirs.", rewrite: { ...REWRITE, rules: clockTo("time").rules } }),
  );
  (await vault.project("timer")).learn(draft(CLOCK, { rewrite: REWRITE }));
  expect((await vault.listLessons({ origin: "verified" })).lessons).toMatchObject([
    { advice: "Theirs.", rewrite: REWRITE },
  ]);
  expect((await vault.listLessons({ origin: "imported" })).total).toBe(0);
});

test.each([
  ['{"output": 5, "advice": "x"}', '"output" must be text'],
  ['{"output": "x"}', '"advice" is missing'],
  ['{"output": "x", "advice": " "}', '"advice" is empty'],
  ['{"output": "x", "advice": "x", "version": 2}', "upgrade"],
  ['{"output": "x", "adv', "not JSON"],
  ["<<<<<<< HEAD", "not JSON"],
  ["null", "JSON object"],
])("a bad line is named, and nothing is imported: %s", async (line, fault) => {
  const vault = await engine();
  const attempt = vault.importLessons(`${jsonl(missing("yaml"))}\n${line}\n`);
  await expect(attempt).rejects.toThrow(new RegExp(`line 3: .*${fault}`));
  expect((await vault.listLessons()).total).toBe(0);
});

test("a file reads the same however it was saved", async () => {
  const vault = await engine();
  const text = jsonl({ ...missing("yaml"), advice: "Voilà." }, missing("toml"));
  await vault.importLessons(text);
  const forms = [
    Buffer.from(`\ufeff${text}`.replaceAll("\n", "\r\n"), "utf16le"),
    Buffer.from(text, "latin1"),
    Buffer.from(text.replaceAll("\n", "\r")),
  ];
  for (const bytes of forms) expect(await vault.importLessons(bytes)).toMatchObject({ added: 0, known: 2 });
});

test("no secret is stored, and no home path is exported", async () => {
  const secret = "correct-horse-42-staple";
  const vault = await engine({ env: { SERVICE_TOKEN: secret, HOME: "/data/ada" } });
  const paths = [
    "/data/ada/app.py",
    "file:///home/ada/app.py",
    "/Users/ada/app.py",
    "C:\\Users\\ada l\\app.py",
    "/root/x",
  ];
  const fields = {
    advice: `See ${paths.join(" and ")}, not src/home/page.js.`,
    diff: diffOf("token = None", `token = "${secret}"`),
    rewrite: { ...REWRITE, after: `"${secret}"` },
  };
  await vault.importLessons(jsonl({ output: traceback("OSError: no", "/home/ada/main.py"), ...fields }));
  const [{ id }] = (await vault.listLessons()).lessons;
  await vault.editLesson(id, { cause: secret });
  await vault.addLesson({ output: CLOCK, advice: secret });
  await vault.importLessons(jsonl({ ...missing("yaml"), cause: secret }));
  expect((await vault.showLesson(id)).rewrite).toBeNull();
  expect(bytesIn(vault.home)).not.toContain(secret);

  const { text } = await vault.exportLessons({ ids: [id] });
  expect(text).not.toMatch(/\bada\b/);
  expect(JSON.parse(text).advice).toBe(
    "See ~/app.py and file://~/app.py and ~/app.py and ~\\app.py and ~/x, not src/home/page.js.",
  );
});

test("forget leaves no byte of the lesson, while another connection is open", async () => {
  const vault = await engine();
  const project = await vault.project("timer");
  await vault.importLessons(jsonl(...Array.from({ length: 300 }, (_, n) => missing(`module${n}`))));
  const lesson = draft(traceback("ImportError: cannot import name 'zebrafish' from 'tank'"), { advice: "quokka" });
  project.met([lesson.failure]);
  const id = project.learn(lesson);
  await vault.editLesson(id, { advice: "wombat" });
  expect(bytesIn(vault.home)).toContain("wombat");

  expect(await vault.forgetLesson(id)).toMatchObject({ id, remains: [] });
  expect(bytesIn(vault.home).match(/ebrafish|uokka|ombat/g)).toBeNull();
  expect((await vault.listLessons({ q: "module7" })).total).toBe(1);
  await expect(vault.showLesson(id)).rejects.toMatchObject({ code: "not-found" });
});

test("lists filter, page and count, and any text is a search", async () => {
  const vault = await engine();
  await vault.importLessons(jsonl(...Array.from({ length: 150 }, (_, n) => missing(`module${n}`))));
  (await vault.project("timer")).learn(draft(CLOCK, { advice: "Café module7" }));
  const totalOf = async (query) => (await vault.listLessons(query)).total;
  const adviceOf = async (query) => (await vault.listLessons(query)).lessons.map(({ advice }) => advice);

  expect(await adviceOf({ limit: 2, offset: 1 })).toEqual(["Install module149.", "Install module148."]);
  expect(await adviceOf({ q: "module7" })).toEqual(["Install module7.", "Café module7"]);
  expect(await adviceOf({ q: "CAFE", project: "timer", language: "python", category: "name" })).toHaveLength(1);
  expect(await totalOf({ origin: "imported", category: "import" })).toBe(150);
  expect(await totalOf({ q: "ModuleNotF" })).toBe(150);
  expect(await totalOf({ project: "nowhere" })).toBe(0);
  expect(await vault.listLessons({ q: "install", countUpTo: 60 })).toMatchObject({ total: 60, capped: true });
  for (const q of ['"', "NEAR( * ^ OR", "zz AND", "error:zz", "\0", "¤all", "\ud800", "-zz", "zz ".repeat(5000)]) {
    expect([await totalOf({ q }), (await vault.listFailures({ q })).total]).toEqual([0, 0]);
  }
  await expect(vault.listLessons({ language: "cobol" })).rejects.toMatchObject({ code: "bad-option" });
  expect(await vault.filters()).toMatchObject({ categories: ["import", "name"], projects: [{ name: "timer" }] });
});

function bytesIn(home) {
  return readdirSync(home)
    .filter((name) => name !== "vault.db-shm")
    .map((name) => readFileSync(join(home, name), "latin1"))
    .join("");
}
