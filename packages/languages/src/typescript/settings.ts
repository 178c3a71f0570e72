import { posix } from "node:path";

/** Options that make the compiler report more when they are on. */
const CHECKS =
  /"(strict\w*|alwaysStrict|checkJs|no(?:Implicit|Unused|Unchecked|Fallthrough|Property)\w+|useUnknown\w+|exactOptional\w+)"\s*:\s*(true|false)/g;

/** Whether a change of tsconfig.json checks less. Its other options, such as `lib` and `module`, are fair to change. */
export function loosensCompiler(path: string, before = "", after = ""): boolean {
  if (!/^[tj]sconfig.*\.json$/.test(posix.basename(path))) return false;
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
  const code = text.replace(/^\s*\/\/.*/gm, "");
  return new Map([...code.matchAll(CHECKS)].map(([, name = "", value]) => [name, value === "true"]));
}

function listIn(text: string, key: string): string[] {
  return new RegExp(`"${key}"\\s*:\\s*\\[([^\\]]*)`).exec(text)?.[1]?.match(/"[^"]*"/g) ?? [];
}
