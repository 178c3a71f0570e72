import { type Original, originalOf, whyUnwritable } from "./patch.ts";

/** The folder that a new program's files go into. Each is claimed when it is first proposed, before it is executed. */
export function outputFolder(folder: string, force: boolean) {
  const claimed = new Map<string, Original | undefined>();
  function original(path: string): Original | undefined {
    if (!claimed.has(path)) claimed.set(path, originalOf(folder, path));
    return claimed.get(path);
  }
  const whyTaken = (path: string) =>
    original(path) && !force
      ? `${path} already exists, and is replaced only with --force. Use another name.`
      : undefined;
  return { original, whyUnwritable: (path: string) => whyUnwritable(folder, path) ?? whyTaken(path) };
}
