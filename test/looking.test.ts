import { expect, test } from "vitest";
import { folder } from "./support/folders.ts";
import { ROLES, user } from "./support/user.ts";

const program = (body) => `app.py\n\`\`\`\ndef rate():\n    return ${body}\n\`\`\``;
const FILES = {
  "app.py": "def rate():\n    return 0\n",
  "test_app.py": "from app import rate\n\nassert rate() == 7, 'wrong'\n",
  "docs/tariff.txt": "The rate is seven marmots.\n",
  ".gitignore": "diary.txt\n",
  "diary.txt": "An okapi.\n",
};
const CHECK = ["python3", "test_app.py"];

test("both roles look around, the terminal says so, and it costs no attempt", async () => {
  const { reflexion, models } = await user({
    coder: ["```\nREAD textwrap.shorten\nREAD diary.txt\n```", program(1), program(7)],
    reflector: [
      JSON.stringify({ cause: "", strategy: "", requests: ["FIND marmots"] }),
      JSON.stringify({ cause: "The tariff differs.", strategy: "Use it.", requests: [] }),
    ],
  });
  const { code, stderr } = await reflexion(folder(FILES), "fix", ...ROLES, "--attempts", "2", "--", ...CHECK);
  expect(code).toBe(0);
  expect(stderr).toMatch(/coder +READ textwrap.shorten: textwrap.py, lines/);
  expect(stderr).toMatch(/reflector +FIND marmots: 1 line in 1 file/);
  const last = models.prompts("coder").at(-1);
  for (const words of ["Collapse and truncate", "seven marmots", "The tariff differs."]) expect(last).toContain(words);
  expect(last).not.toContain("okapi");
});

test("the coder is told that a test may be migrated only when a name in it is gone", async () => {
  const firstPrompt = async (files) => {
    const { fix, models } = await user({ coder: ["No idea."] });
    await fix(folder(files), CHECK);
    return models.prompts("coder")[0];
  };
  expect(await firstPrompt({ ...FILES, "test_app.py": "import os\n\nassert os.zzqx()\n" })).toContain(
    "in test_app.py you may",
  );
  expect(await firstPrompt(FILES)).not.toContain("you may rename");
});
