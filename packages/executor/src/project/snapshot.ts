import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Host, Workspace } from "@reflexion/core";
import { originalOf, whyUnwritable } from "../patch/patch.ts";
import { type Contents, copyContents } from "./copy.ts";
import { ignoredIn } from "./ignored.ts";
import { LARGEST_TEXT_FILE } from "./limits.ts";
import { type Listing, listFiles } from "./list-files.ts";
import { isPlainName } from "./names.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { decodeText, isEditable, unencodable } from "./text.ts";

/** A private copy of the starting files. Nothing runs in it: each execution gets a fresh tree made from it. */
export interface Snapshot extends Contents {
  readonly directory: string;
  /** The folder that it stands for. */
  readonly origin: string;
  readonly workspace: Workspace;
  /** Everything that was copied, ignored files included. */
  readonly files: readonly string[];
  readonly shared: readonly string[];
  /** Files and folders that are missing from it, since the user may not read them. */
  readonly unreadable: readonly string[];
  /** Why no candidate may write this path, or this text to it; undefined if one may. */
  whyUnwritable(path: string, text?: string | null): string | undefined;
  dispose(): void;
}

export async function snapshotOfProject(root: string, host: Host, signal?: AbortSignal): Promise<Snapshot> {
  const listing = listFiles(root, await ignoredIn(root, host));
  return fill(root, async (directory) => {
    const { own, ignored, folders, unreadable } = listing;
    const missed = await copyContents({ folders, files: [...own, ...ignored] }, root, directory, signal);
    const copied = (paths: string[]) => paths.filter((path) => !missed.has(path));
    return { ...listing, own: copied(own), ignored: copied(ignored), unreadable: [...unreadable, ...missed] };
  });
}

/** A snapshot of files that are not in one folder yet, as if they were at `origin`. */
export function snapshotOfFiles(
  files: Readonly<Record<string, string | Uint8Array>>,
  origin: string,
): Promise<Snapshot> {
  return fill(origin, async (directory) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), content);
    }
    const own = Object.keys(files);
    return { own, ignored: [], folders: own.map(posix.dirname), shared: [], unreadable: [] };
  });
}

async function fill(origin: string, copyInto: (directory: string) => Promise<Omit<Listing, "bytes">>) {
  const directory = makeScratch();
  try {
    const { own, ignored, folders, shared, unreadable } = await copyInto(directory);
    const workspace = workspaceIn(directory, own.filter(isPlainName));
    const isForeign = (path: string) =>
      ignored.includes(path) || [...shared, ...unreadable].some((place) => `${path}/`.startsWith(`${place}/`));
    const snapshot: Snapshot = {
      directory,
      origin,
      workspace,
      files: [...own, ...ignored],
      folders,
      shared,
      unreadable,
      whyUnwritable(path, text) {
        if (isForeign(path)) return `${path} is not one of the project's own files.`;
        return whyUnwritable(directory, path) ?? whyDamaged(snapshot, path, text);
      },
      dispose: () => removeScratch(directory),
    };
    return snapshot;
  } catch (error) {
    removeScratch(directory);
    throw error;
  }
}

function whyDamaged({ workspace, directory }: Snapshot, path: string, text: string | null = null): string | undefined {
  if (!workspace.has(path)) return undefined;
  if (workspace.read(path) === undefined) return `${path} is binary or too large, so it cannot be edited.`;
  const original = originalOf(directory, path);
  if (original && !isEditable(original.bytes)) return `${path} has bytes that its encoding does not allow.`;
  const character = original && text ? unencodable(text, original.bytes) : undefined;
  return character && `${path} is not UTF-8, and its encoding cannot hold "${character}". Use ASCII or an escape.`;
}

function workspaceIn(directory: string, paths: readonly string[]): Workspace {
  const known = new Set(paths);
  const texts = new Map<string, string | undefined>();
  return {
    paths,
    has: (path) => known.has(path),
    read(path) {
      if (known.has(path) && !texts.has(path)) {
        const isSmall = lstatSync(join(directory, path)).size <= LARGEST_TEXT_FILE;
        const original = isSmall ? originalOf(directory, path) : undefined;
        texts.set(path, original && decodeText(original.bytes));
      }
      return texts.get(path);
    },
  };
}
