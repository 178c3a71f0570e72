import { fenced, type Passage, type SourceFile, type Workspace } from "@reflexion/core";
import { codebaseOf, type Definition, definitionsOf } from "@reflexion/syntax";

const LONGEST_LINE = 400;
/** How far a window reaches from the lines that matter, as long as there is room. */
const RADII = [2, 4, 8, 16, 40];
/** In characters. Less of a function is only a scrap, which the outline says better. */
const SMALLEST_WINDOW = 400;

/** The lines of one file that are to be shown. */
export class Excerpt {
  readonly lines: readonly string[];
  #shown = new Set<number>();
  #size = 0;

  constructor(
    readonly path: string,
    readonly isProtected: boolean,
    private readonly workspace: Workspace,
  ) {
    this.lines = (workspace.read(path) ?? "").replace(/\n$/, "").split("\n");
  }

  /** The characters that it takes in a prompt. */
  get size(): number {
    return this.#size;
  }

  get isWhole(): boolean {
    return this.#shown.size === this.lines.length;
  }

  get source(): SourceFile | undefined {
    return codebaseOf(this.workspace).source(this.path);
  }

  get definitions(): Definition[] {
    return this.source ? definitionsOf(this.source) : [];
  }

  get text(): string {
    return this.#render(this.#shown);
  }

  shows(line: number): boolean {
    return this.#shown.has(line);
  }

  /** Each of these adds what it is given only if that takes no more than `room`, and says whether it did. */
  addWhole(room: number): boolean {
    return this.add(range(1, this.lines.length), room);
  }

  add(lines: readonly number[], room: number): boolean {
    const added = lines.filter((line) => line >= 1 && line <= this.lines.length && !this.#shown.has(line));
    if (added.length === 0) return true;
    const least = added.reduce((sum, line) => sum + Math.min(LONGEST_LINE, this.lines[line - 1]?.length ?? 0), 0);
    if (least > room + LONGEST_LINE) return false;
    const shown = new Set([...this.#shown, ...added]);
    const size = this.#render(shown).length + 2;
    if (size - this.#size > room) return false;
    [this.#shown, this.#size] = [shown, size];
    return true;
  }

  /** The whole passage if it fits. Otherwise windows: around as many of its lines as fit, and then as wide as fit. */
  addPassage(passage: Passage, room: number): void {
    const { first, last, lines } = passage;
    const limit = this.#size + room;
    const headings = this.#headingsAround(passage);
    if (this.add([...headings, ...range(first, last)], room)) return;
    if (room < SMALLEST_WINDOW && passage.rank > 0 && !passage.isAskedFor) return;
    const around = (line: number, radius: number) =>
      range(Math.max(first, line - radius), Math.min(last, line + radius));
    const [main = first] = lines;
    if (![4, 0].some((radius) => this.add([...headings, ...around(main, radius)], room))) return;
    for (const radius of RADII) {
      if (!lines.every((line) => this.add(around(line, radius), limit - this.#size))) return;
    }
  }

  /** A method means little without the line that opens its class. */
  #headingsAround({ first, last }: Passage): number[] {
    const outer = this.definitions.filter((each) => each.isScope && each.first < first && last <= each.last);
    return outer.flatMap(
      (each) => range(each.first, first).find((line) => this.lines[line - 1]?.includes(each.name)) ?? [],
    );
  }

  #render(shown: ReadonlySet<number>): string {
    const isWhole = shown.size === this.lines.length;
    const notes = [...(this.isProtected ? ["read-only"] : []), ...(isWhole ? [] : ["shown in part"])];
    const body = fenced(`${(isWhole ? this.lines : this.#inPart(shown)).join("\n")}\n`) || "(empty)";
    return `${this.path}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}\n${body}`;
  }

  #inPart(shown: ReadonlySet<number>): string[] {
    const parts: string[] = [];
    let next = 1;
    for (const line of [...shown].sort((a, b) => a - b)) {
      parts.push(...this.#gap(next, line - 1), this.lines[line - 1]?.slice(0, LONGEST_LINE) ?? "");
      next = line + 1;
    }
    return [...parts, ...this.#gap(next, this.lines.length)];
  }

  /** Lines that are shorter than the words for their absence are shown. */
  #gap(first: number, last: number): string[] {
    const mark = `⋮ lines ${first}-${last} not shown`;
    const lines = last - first < 5 ? this.lines.slice(first - 1, last) : undefined;
    return lines && lines.join("\n").length <= mark.length ? lines : [mark];
  }
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
