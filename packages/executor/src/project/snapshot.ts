import type { Host, Workspace } from "@reflexion/core";
import { type Original, whyUnwritableAmong } from "../patch/patch.ts";
import { LARGEST_TEXT_FILE } from "./limits.ts";
import type { Listing } from "./list-files.ts";
import { isPlainName } from "./names.ts";
import { changedSince } from "./origin-changes.ts";
import { Store } from "./store.ts";
import { takeProject } from "./take.ts";
import { decodeText, isEditable, unencodable } from "./text.ts";
import { Trees } from "./trees.ts";

/** The starting files, kept privately. Nothing runs in it: each execution gets a tree that is made from it. */
export interface Snapshot {
  /** A folder of the starting files. Asking for it costs a whole copy of a project, which `original` does not. */
  readonly directory: string;
  /** The folder that it stands for. */
  readonly origin: string;
  readonly workspace: Workspace;
  readonly folders: readonly string[];
  /** Everything that was copied, ignored files included. */
  readonly files: readonly string[];
  readonly shared: readonly string[];
  /** Files and folders that are missing from it, since the user may not read them. */
  readonly unreadable: readonly string[];
  readonly trees: Trees;
  /** A regular file's starting bytes and mode. */
  original(path: string): Original | undefined;
  /** Where a symbolic link points. */
  linkOf(path: string): string | undefined;
  /** The path, and the project's other hard links to the same file. Writing one writes them all. */
  namesOf(path: string): string[];
  /** The project's own files that have been edited, added or removed at the origin since. A touch is no change. */
  changedAtOrigin(): Promise<string[]>;
  /** Why no candidate may write this path, or this text to it; undefined if one may. */
  whyUnwritable(path: string, text?: string | null): string | undefined;
  dispose(): void;
}

type Filled = Omit<Listing, "bytes"> & Pick<Snapshot, "changedAtOrigin">;

export function snapshotOfProject(root: string, host: Host, signal?: AbortSignal): Promise<Snapshot> {
  return fill(root, async (store) => {
    const taken = await takeProject(root, store, host, signal);
    return { ...taken, changedAtOrigin: () => changedSince(taken, host) };
  });
}

/** A snapshot of files that are not in one folder yet, as if they were at `origin`. */
export function snapshotOfFiles(
  files: Readonly<Record<string, string | Uint8Array>>,
  origin: string,
): Promise<Snapshot> {
  return fill(origin, async (store) => {
    for (const [path, content] of Object.entries(files)) store.put(path, content);
    const own = Object.keys(files);
    return { own, ignored: [], folders: [], shared: [], unreadable: [], changedAtOrigin: async () => [] };
  });
}

async function fill(origin: string, takeInto: (store: Store) => Promise<Filled>): Promise<Snapshot> {
  const store = new Store();
  try {
    return snapshotOf(origin, store, await takeInto(store));
  } catch (error) {
    store.dispose();
    throw error;
  }
}

function snapshotOf(origin: string, store: Store, filled: Filled): Snapshot {
  const { own, ignored, folders, shared, unreadable, changedAtOrigin } = filled;
  const files = [...own, ...ignored];
  const trees = new Trees({ folders, items: () => store.items() });
  const isForeign = (path: string) =>
    ignored.includes(path) || [...shared, ...unreadable].some((place) => `${path}/`.startsWith(`${place}/`));
  function kindOf(path: string) {
    const kept = store.kept.get(path);
    if (kept) return kept.link ? "link" : "file";
    return folders.includes(path) || files.some((file) => file.startsWith(`${path}/`)) ? "folder" : undefined;
  }
  const snapshot: Snapshot = {
    get directory() {
      return store.unpacked();
    },
    ...{ origin, files, folders, shared, unreadable, trees, changedAtOrigin },
    workspace: workspaceIn(store, own.filter(isPlainName)),
    original: (path) => store.original(path),
    linkOf: (path) => store.kept.get(path)?.link?.toString(),
    namesOf: (path) => store.namesOf(path),
    whyUnwritable(path, text) {
      if (isForeign(path)) return `${path} is not one of the project's own files.`;
      return whyUnwritableAmong(kindOf, path) ?? whyDamaged(snapshot, path, text);
    },
    dispose() {
      trees.dispose();
      store.dispose();
    },
  };
  return snapshot;
}

function whyDamaged({ workspace, original }: Snapshot, path: string, text: string | null = null): string | undefined {
  if (!workspace.has(path)) return undefined;
  if (workspace.read(path) === undefined) return `${path} is binary or too large, so it cannot be edited.`;
  const bytes = original(path)?.bytes;
  if (bytes && !isEditable(bytes)) return `${path} has bytes that its encoding does not allow.`;
  const character = bytes && text ? unencodable(text, bytes) : undefined;
  return character && `${path} is not UTF-8, and its encoding cannot hold "${character}". Use ASCII or an escape.`;
}

function workspaceIn(store: Store, paths: readonly string[]): Workspace {
  const known = new Set(paths);
  const texts = new Map<string, string | undefined>();
  return {
    paths,
    has: (path) => known.has(path),
    read(path) {
      if (known.has(path) && !texts.has(path)) {
        const isSmall = (store.kept.get(path)?.stats.size ?? 0) <= LARGEST_TEXT_FILE;
        const bytes = isSmall ? store.bytesOf(path) : undefined;
        texts.set(path, bytes && decodeText(bytes));
      }
      return texts.get(path);
    },
  };
}
