import type { Language, Setup } from "@reflexion/core";
import { javascript } from "../javascript/index.ts";
import { testSetupWith } from "../javascript/setup.ts";
import loader from "./loader.txt?raw";
import { output } from "./output.ts";
import { loosensCompiler } from "./settings.ts";

const LOADER = ".reflexion/typescript.mjs";
const NODE: Setup = { command: ["node", "--enable-source-maps", `--import=./${LOADER}`], files: { [LOADER]: loader } };

/** What a TypeScript program prints when it runs is JavaScript's to read. This adds the compiler. */
export const typescript: Language = {
  ...javascript,
  name: "typescript",
  extensions: [".ts", ".mts", ".cts", ".tsx"],
  ...output,

  altersRunner: loosensCompiler,
  manifests: { ...javascript.manifests, settings: /^tsconfig\.json$/ },
  tools: [
    {
      name: "typescript",
      command: ["tsc", "--version"],
      trial: {
        command: [...NODE.command, "trial.ts"],
        files: { ...NODE.files, "trial.ts": "enum Answer { Yes }\nconsole.log(Answer.Yes as number);\n" },
      },
      hint: "To write TypeScript: npm install -g typescript. A project's own tsc needs nothing.",
    },
  ],

  runSetup: (program) => ({ ...NODE, command: [...NODE.command, program] }),
  testSetup: (path, text) => testSetupWith(NODE, path, text),
};
