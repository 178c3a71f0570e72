/** The settings of a TOML or INI file as `section.key=value`, each on one line and without comments. */
export function settingsIn(text = ""): string[] {
  const settings: string[] = [];
  let section = "";
  for (const line of text.split("\n")) {
    const content = line.replace(/(?:^|\s)[#;].*/, "").trim();
    const [, header] = /^\[+\s*([\w.:"-]+)\s*\]+$/.exec(content) ?? [];
    if (header) section = header;
    else if (/^[\w."-]+\s*[=:]/.test(line)) settings.push(`${section}.${content.replace(/\s*[=:]\s*/, "=")}`);
    else if (content) settings.push(`${settings.pop() ?? ""} ${content}`);
  }
  return settings;
}

/** Whether two versions of such a file differ, other than by layout, in a setting that matters. */
export function settingsDiffer(
  before: string | undefined,
  after: string | undefined,
  matters: (setting: string) => boolean,
): boolean {
  const relevant = (text?: string) =>
    settingsIn(text)
      .map((setting) => setting.replace(/\s/g, ""))
      .filter(matters)
      .sort()
      .join("\n");
  return relevant(before) !== relevant(after);
}

/** The values that a command line gives these options. */
export function valuesOf(words: readonly string[], options: readonly string[]): string[] {
  const parts = words.flatMap((word) => (word.startsWith("-") ? word.split(/=(.*)/s, 2) : [word]));
  return parts.filter((_, index) => options.includes(parts[index - 1] ?? ""));
}
