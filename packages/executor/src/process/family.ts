import { attempt, textOf } from "@reflexion/files";
import { type ProcessRow, processTable, rowOf } from "./table.ts";

/** A process can fork between being listed and being killed. */
const MOST_KILL_ROUNDS = 20;

/** A process that we started, and all that came from it. */
export class Family {
  /** Start times by id. A member that has been seen once stays one, whoever its parent becomes. */
  private readonly seen = new Map<number, number>();
  private readonly started: number;

  /**
   * @param leader It leads a process group.
   * @param mark A `NAME=value` in its environment, by which a daemon is known after it has left that group.
   */
  constructor(
    readonly leader: number,
    readonly mark: string | undefined,
  ) {
    this.started = rowOf(leader)?.started ?? rowOf(process.pid)?.started ?? 0;
  }

  members(): ProcessRow[] {
    const candidates = processTable().filter(({ started }) => started >= this.started);
    const members = new Set(candidates.filter((row) => this.isKnown(row)));
    // A set's iterator visits what is added on the way.
    for (const { pid, started } of members) {
      if (started > 0) this.seen.set(pid, started);
      for (const child of candidates.filter(({ parent }) => parent === pid)) members.add(child);
    }
    return [...members];
  }

  killGroup(): void {
    kill(-this.leader);
  }

  killAll(): void {
    const killed = new Set<number>();
    for (let round = 0; round < MOST_KILL_ROUNDS; round++) {
      // Listed first: once a parent is dead, nothing ties its children to it.
      const living = this.members().filter(({ pid }) => !killed.has(pid));
      this.killGroup();
      if (living.length === 0) return;
      for (const { pid } of living) {
        kill(pid);
        killed.add(pid);
      }
    }
  }

  private isKnown({ pid, group, started }: ProcessRow): boolean {
    if (group === this.leader || this.seen.get(pid) === started) return true;
    return this.mark !== undefined && textOf(`/proc/${pid}/environ`).split("\0").includes(this.mark);
  }
}

function kill(target: number): void {
  attempt(() => process.kill(target, "SIGKILL"), false);
}
