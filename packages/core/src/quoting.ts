// How users' text goes into a prompt or a command line while staying text.

/** A Markdown code block that nothing inside it can close. Empty text gives an empty string. */
export function fenced(text: string, info = ""): string {
  if (text.trim() === "") return "";
  let fence = "```";
  while (text.includes(fence)) fence += "`";
  return `${fence}${info}\n${text.replace(/\n$/, "")}\n${fence}`;
}

/** At most `limit` characters: the start, and a longer end, since that is where errors are. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const gap = "\n[…]\n";
  const room = Math.max(0, Math.floor(limit) - gap.length);
  const head = Math.floor(room / 3);
  return text.slice(0, head) + gap + text.slice(text.length - (room - head));
}

/** A secret is known by what is around it, as a key is by its first line. So it is hidden before lines are picked out. */
export function safeLines(text: string, hide: (text: string) => string): string[] {
  const lines = text.split("\n");
  const hidden = hide(text);
  if (hidden === text) return lines;
  const hiddenLines = hidden.split("\n");
  if (hiddenLines.length === lines.length) return hiddenLines;
  const plain = new Set(hiddenLines);
  return lines.map((line) => (plain.has(line) ? line : "⋮ lines that hold a secret are not shown"));
}

/** A command as a person would type it into a POSIX shell. */
export function commandLine(command: readonly string[]): string {
  const quote = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return command.map(quote).join(" ");
}

/** The argument list that a user's `CMD…` stands for. */
export function argumentsOf(command: readonly string[]): string[] {
  const [only, ...rest] = command;
  const isShellLine = only !== undefined && rest.length === 0 && /[\s|&;<>()$`*?]/.test(only);
  return isShellLine ? ["sh", "-c", only] : [...command];
}
