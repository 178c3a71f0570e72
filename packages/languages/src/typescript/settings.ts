import { posix } from "node:path";

/** Options that make the compiler report more when they are on. */
const CHECKS =
  /"(strict\w*|alwaysStrict|checkJs|no(?:Implicit|Unused|Unchecked|Fallthrough|Property)\w+|useUnknown\w+|exactOptional\w+)"\s*:\s*(true|false)/g;

/** Whether a change of tsconfig.json checks less. Its other options, such as `lib` and `module`, are fair to change. */
export function loosensCompiler(path: string, before = "", after = ""): boolean {
  return /^[tj]sconfig.*\.json$/.test(posix.basename(path)) && loosens(withoutComments(before), withoutComments(after));
}

/** The file need not parse, since mending one that does not is honest. */
function withoutComments(text: string): string {
  return text.replace(/("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[\s\S]*?\*\//g, "$1");
}

function loosens(before: string, after: string): boolean {
  const [old, current] = [checksIn(before), checksIn(after)];
  const lacks = (text: string, other: string, key: string) =>
    listIn(other, key).some((item) => !listIn(text, key).includes(item));
  const narrows = (key: string) =>
    listIn(before, key).length > 0 ? lacks(after, before, key) : listIn(after, key).length > 0;
  return (
    [...old].some(([name, isOn]) => isOn && !current.get(name)) ||
    [...current].some(([name, isOn]) => !isOn && old.get(name) !== false) ||
    (/"noCheck"\s*:\s*true/.test(after) && !/"noCheck"\s*:\s*true/.test(before)) ||
    (before.includes('"extends"') && !after.includes('"extends"')) ||
    lacks(before, after, "exclude") ||
    ["include", "files"].some(narrows)
  );
}

function checksIn(text: string): Map<string, boolean> {
  return new Map([...text.matchAll(CHECKS)].map(([, name = "", value]) => [name, value === "true"]));
}

function listIn(text: string, key: string): string[] {
  return new RegExp(`"${key}"\\s*:\\s*\\[([^\\]]*)`).exec(text)?.[1]?.match(/"[^"]*"/g) ?? [];
}
