// A hook asks this about every command that an agent runs, so it imports nothing, not even the languages.

/** Each language by name, with a pattern for the names of its tools. */
const PROGRAMS = {
  python: [
    String.raw`(?:python|pypy|pip|pytest)[\d.]*|py\.test|tox|nox|coverage|django-admin|torchrun`,
    "uvx?|poetry|pdm|hatch|pipenv|conda|pixi|mypy|pyright|ruff|flake8|pylint",
  ].join("|"),
  javascript: "node|npm|npx|pnpm|pnpx|yarn|bunx?|deno|vitest|jest|mocha|ava|eslint|vite|webpack|next|turbo",
  typescript: "tsc|vue-tsc|tsx|ts-node",
  go: "go|gotestsum",
  rust: "cargo|rustc",
};

export const LANGUAGE_NAMES = Object.keys(PROGRAMS) as (keyof typeof PROGRAMS)[];

const TOOLCHAIN = new RegExp(`^(?:${Object.values(PROGRAMS).join("|")})$`);

/** Whether a program of this name builds, checks or runs code in one of the languages. */
export function isToolchainProgram(name: string): boolean {
  return TOOLCHAIN.test(name);
}
