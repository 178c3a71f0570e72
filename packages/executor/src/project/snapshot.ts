import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Host, Workspace } from "@reflexion/core";
import { originalOf, whyUnwritable } from "../patch/patch.ts";
import { copyFiles } from "./copy.ts";
import { listFiles } from "./list-files.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { decodeText } from "./text.ts";

/** A private copy of the starting files. Nothing runs in it: each execution gets a fresh tree made from it. */
export interface Snapshot {
  readonly directory: string;
  /** The folder that it stands for. */
  readonly origin: string;
  readonly workspace: Workspace;
  /** Everything that was copied, ignored files included. */
  readonly files: readonly string[];
  readonly shared: readonly string[];
  /** Why no candidate may write this path, or undefined if one may. */
  whyUnwritable(path: string): string | undefined;
  dispose(): void;
}

export async function snapshotOfProject(root: string, host: Host, signal?: AbortSignal): Promise<Snapshot> {
  const { own, ignored, shared } = await listFiles(root, host);
  return fill(root, shared, async (directory) => ({
    own: await copyFiles(own, root, directory, signal),
    ignored: await copyFiles(ignored, root, directory, signal),
  }));
}

/** A snapshot of files that are not in one folder yet, as if they were at `origin`. */
export function snapshotOfFiles(
  files: Readonly<Record<string, string | Uint8Array>>,
  origin: string,
): Promise<Snapshot> {
  return fill(origin, [], async (directory) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), content);
    }
    return { own: Object.keys(files), ignored: [] };
  });
}

async function fill(
  origin: string,
  shared: readonly string[],
  copyInto: (directory: string) => Promise<{ own: string[]; ignored: string[] }>,
): Promise<Snapshot> {
  const directory = makeScratch();
  try {
    const { own, ignored } = await copyInto(directory);
    const isIgnored = (path: string) =>
      ignored.includes(path) || shared.some((folder) => path.startsWith(`${folder}/`));
    return {
      directory,
      origin,
      workspace: workspaceIn(directory, own),
      files: [...own, ...ignored],
      shared,
      whyUnwritable: (path) =>
        isIgnored(path) ? `${path} is not one of the project's own files.` : whyUnwritable(directory, path),
      dispose: () => removeScratch(directory),
    };
  } catch (error) {
    removeScratch(directory);
    throw error;
  }
}

function workspaceIn(directory: string, paths: readonly string[]): Workspace {
  const known = new Set(paths);
  const texts = new Map<string, string | undefined>();
  return {
    paths,
    has: (path) => known.has(path),
    read(path) {
      if (known.has(path) && !texts.has(path)) {
        const original = originalOf(directory, path);
        texts.set(path, original ? decodeText(original.bytes) : undefined);
      }
      return texts.get(path);
    },
  };
}
