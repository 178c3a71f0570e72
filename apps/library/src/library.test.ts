import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "../../../test/support/folders.ts";
import { open, Problem } from "./library.ts";

async function opened(model = "none") {
  const reflexion = await open({ home: folder({}, "home"), model });
  onTestFinished(() => reflexion.close());
  return reflexion;
}

test("failing code is a result, with its diagnosis", async () => {
  const reflexion = await opened();
  const execution = await reflexion.execute({ code: "print(1)\nprint({}['key'])\n" });
  expect(execution).toMatchObject({ passed: false, stdout: "1\n", failure: { type: "KeyError", line: 2 } });
});

test("a command given as one line goes to the shell, and a dry run writes nothing", async () => {
  const reflexion = await opened(() => "main.py\n```python\nprint(1)\n```");
  const directory = folder({ "main.py": "print(1 / 0)\n" });
  const result = await reflexion.fix({ directory, command: "true && python3 main.py", team: "fast", dryRun: true });
  expect(result).toMatchObject({ outcome: "solved", applied: false, changedFiles: ["main.py"] });
  expect(readdirSync(directory)).toEqual(["main.py"]);
});

test("the caller's signal cancels a run", async () => {
  const reflexion = await opened();
  const stop = new AbortController();
  const onEvent = (event) => event.type === "working" && stop.abort();
  const options = { directory: folder({ "a.txt": "" }), command: "sleep 100", signal: stop.signal, onEvent };
  expect((await reflexion.fix(options)).outcome).toBe("cancelled");
});

test("a closed instance says so", async () => {
  const reflexion = await opened();
  await reflexion.close();
  await expect(reflexion.recall("KeyError: 1")).rejects.toSatisfy(
    (error) => error instanceof Problem && error.code === "closed",
  );
});
