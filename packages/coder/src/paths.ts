import { posix } from "node:path";

const LONGEST_HEADING = 400;
const LOOKS_LIKE_PATH = /^[^\s`*<>|"(){}=,;:]*(?:\.[A-Za-z]\w*|\/[\w.-]+)$/;

/** The file that a line announces: a path alone, however decorated, or the one known file that a lead-in names. */
export function pathIn(line: string, known: ReadonlySet<string>): string | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const bare = line
    .replace(/[`*]/g, "")
    .trim()
    .replace(/^(?:#+|-|\d+\.) +/, "")
    .replace(/^(?:file(?:name)?|path): */i, "")
    .replace(/:$/, "")
    .replace(/ \([\w ,-]+\)$/, "")
    .replace(/^"(.*)"$/, "$1");
  if (known.has(bare) || LOOKS_LIKE_PATH.test(bare)) return bare;
  if (!line.trimEnd().endsWith(":")) return undefined;
  const named = new Set(bare.split(/[\s,'"()]+/).filter((word) => known.has(word)));
  return named.size === 1 ? [...named][0] : undefined;
}

/** ```js title="a.js", ```js:a.js, ```js a.js or ```a.js */
export function pathInInfo(info: string): string | undefined {
  if (info.length > LONGEST_HEADING) return undefined;
  const titled = /\b(?:title|file(?:name)?|path)=(?:"([^"]+)"|'([^']+)'|(\S+))/.exec(info);
  return titled?.slice(1).find(Boolean) ?? info.split(/[\s:]/).find((word) => LOOKS_LIKE_PATH.test(word));
}

/** `# app.py` or `// app.js` */
export function pathInComment(line: string, known: ReadonlySet<string>): string | undefined {
  const path = /^(?:#|\/\/) *(?:file: *)?(\S+)$/i.exec(line.trim())?.[1];
  return path && known.has(path) ? path : undefined;
}

/** The path in its plain form, or undefined if it leaves the project or enters `.git`. */
export function safePath(path: string): string | undefined {
  const plain = posix.normalize(path.replaceAll("\\", "/"));
  const parts = plain.toLowerCase().split("/");
  const escapes = /^(?:\/|~|[A-Za-z]:)/.test(plain) || parts.includes("..");
  const isFileName = plain !== "." && !plain.endsWith("/") && !plain.includes("\0");
  return isFileName && !escapes && !parts.includes(".git") ? plain : undefined;
}

export function isSettings(path: string): boolean {
  return /\.(?:json|toml|mod|txt)$/.test(path);
}
