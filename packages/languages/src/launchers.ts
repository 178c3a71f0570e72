/** The command without those of these beginnings that it has, which change nothing of what it does. */
export function withoutLaunchers(words: readonly string[], launchers: readonly string[][]): readonly string[] {
  const strip = (rest: readonly string[], launcher: string[]) =>
    startsWith(rest, launcher) ? rest.slice(launcher.length) : rest;
  return launchers.reduce(strip, words);
}

export function startsWith(words: readonly string[], start: readonly string[]): boolean {
  return start.every((word, index) => words[index] === word);
}

/** The words of a shell line, if it is nothing but words. */
export function plainWords(line: string): string[] | undefined {
  return /^[\w\s@%+=:,./-]+$/.test(line) ? line.trim().split(/\s+/) : undefined;
}
