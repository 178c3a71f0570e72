import { expect, test, vi } from "vitest";
import { buildProgram } from "./program.ts";
import { referenceOf } from "./reference.ts";

test("docs/commands.md is current; if not, run: npm run reference", async () => {
  vi.stubGlobal("REFLEXION_VERSION", "0");
  await expect(referenceOf(buildProgram())).toMatchFileSnapshot("../../../docs/commands.md");
});
