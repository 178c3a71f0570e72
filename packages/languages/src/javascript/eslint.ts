import type { PrintedError } from "@reflexion/core";
import { sectionsOf } from "../lines.ts";
import { frameAt } from "./frames.ts";

const FILE = /^((?:\.?\/|[A-Z]:\\)?\S.*\.(?:[cm]?[jt]sx?|vue|svelte|astro))$/;
/** ESLint's own form, and that of `next lint` and react-scripts. */
const PROBLEM = /^\s*(?:Line )?(\d+):(\d+):? +(?:(error|warning) +|(Error|Warning): )?(\S.*)$/;

const TOO_MANY = "ESLint found too many warnings";

export function readEslintErrors(lines: readonly string[]): PrintedError[] {
  const failsOnWarnings = lines.some((line) => line.startsWith(TOO_MANY));
  return sectionsOf(lines, FILE, /^(?!\s*(?:Line )?\d+:\d+)/).flatMap(({ header: [file], body }) =>
    body.flatMap((line) => {
      const [, number, column, level, nextLevel = level, text = ""] = PROBLEM.exec(line) ?? [];
      const isError = nextLevel ? /error/i.test(nextLevel) || failsOnWarnings : line.includes("Line ");
      if (!number || !isError) return [];
      const message = text.replace(/(?<! ) {2,}(\S+)$/, " ($1)");
      const frames = [{ ...frameAt(file.replace(/^\.\//, ""), Number(number)), column: Number(column) }];
      return {
        type: "ESLint",
        message,
        frames,
        test: null,
        output: [file, line, ...(failsOnWarnings ? [TOO_MANY] : [])].join("\n"),
      };
    }),
  );
}
