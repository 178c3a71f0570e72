/** The argument list that a user's `CMD…` stands for. */
export function argumentsOf(command: readonly string[]): string[] {
  const [only, ...rest] = command;
  const isShellLine = only !== undefined && rest.length === 0 && /[\s|&;<>()$`*?]/.test(only);
  return isShellLine ? ["sh", "-c", only] : [...command];
}
