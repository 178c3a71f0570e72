import { join } from "node:path";
import type { Tree } from "@reflexion/core";
import type { Item } from "./copy.ts";
import { contentsOf } from "./outside.ts";
import { Replica } from "./replica.ts";
import type { MayBeWritten } from "./written-folders.ts";

/** One level down, so that code which loosens the mode of its `/` opens nothing to other users. */
const MIRROR = "r";

export interface Contents {
  folders: readonly string[];
  items(): Iterable<[string, Item]>;
}

interface Copy {
  origin: string;
  replica: Replica;
  /** The size of each path that was copied in. */
  copiedIn: Map<string, number>;
}

/** The copies of one snapshot. Each is lent to one execution at a time, and a second is made only if two overlap. */
export class Trees {
  readonly #contents: Contents;
  /** Each is surveyed while its verdict is read. */
  readonly #idle = new Map<Copy, Promise<MayBeWritten>>();
  #isDisposed = false;

  constructor(contents: Contents) {
    this.#contents = contents;
  }

  async lend<Result>(origin: string, signal: AbortSignal, work: (tree: Tree) => Promise<Result>): Promise<Result> {
    const copy = (await this.#restored(origin, signal)) ?? (await this.#made(origin, signal));
    try {
      return await work(treeOf(copy, signal));
    } finally {
      if (this.#isDisposed) copy.replica.dispose();
      else this.#idle.set(copy, copy.replica.survey());
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const { replica } of this.#idle.keys()) replica.dispose();
    this.#idle.clear();
  }

  async #restored(origin: string, signal: AbortSignal): Promise<Copy | undefined> {
    const [copy, survey] = [...this.#idle].find(([idle]) => idle.origin === origin) ?? [];
    if (!copy || !survey) return undefined;
    this.#idle.delete(copy);
    try {
      await copy.replica.restore(await survey, signal);
      return copy;
    } catch {
      // Code can leave what cannot be undone, such as a path that is too long. A new copy has none of it.
      copy.replica.dispose();
      signal.throwIfAborted();
      return undefined;
    }
  }

  async #made(origin: string, signal: AbortSignal): Promise<Copy> {
    const replica = new Replica();
    try {
      await addAt(origin, this.#contents, replica, signal);
      return { origin, replica, copiedIn: new Map() };
    } catch (error) {
      replica.dispose();
      throw error;
    }
  }
}

function treeOf({ origin, replica, copiedIn }: Copy, signal: AbortSignal): Tree {
  const mirror = join(replica.root, MIRROR);
  return {
    mirror,
    directory: join(mirror, origin),
    origin,
    shared: [],
    *links() {
      for (const [path, target] of replica.links) yield { path: path.slice(MIRROR.length), target };
    },
    async copyIn(path, mostBytes) {
      if (copiedIn.has(path)) return true;
      const used = [...copiedIn.values()].reduce((total, bytes) => total + bytes, 0);
      const contents = await contentsOf(path, mostBytes - used, signal);
      if (!contents) return false;
      await addAt(contents.parent, contents, replica, signal);
      copiedIn.set(path, contents.bytes);
      return true;
    },
  };
}

function addAt(place: string, contents: Contents, replica: Replica, signal: AbortSignal): Promise<void> {
  const top = join(MIRROR, place, ".");
  function* items(): Iterable<[string, Item]> {
    for (const [path, item] of contents.items()) yield [`${top}/${path}`, item];
  }
  return replica.add([top, ...contents.folders.map((path) => join(top, path))], items(), signal);
}
