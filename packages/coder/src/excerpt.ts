import { fenced, type Passage, type SourceFile, safeLines, type Workspace } from "@reflexion/core";
import { codebaseOf, type Definition, definitionsOf, docstringOf, startOfComment } from "@reflexion/syntax";

const LONGEST_LINE = 400;
/** How far a window reaches from the lines that matter, as long as there is room. */
const RADII = [2, 4, 6, 9, 13, 18, 26, 40];
/** More windows than this on one function are too narrow to follow. */
const MOST_WINDOWS = 8;
/** In lines. */
const LONG_DOCSTRING = 5;
/** In characters. Less of a function is only a scrap, which the outline says better. */
const SMALLEST_WINDOW = 800;
/** In characters. Leaving out less saves little beside its mark, and may cost a call to read it. */
const SMALLEST_GAP = 100;

/** The lines of one file that are to be shown. */
export class Excerpt {
  readonly lines: readonly string[];
  #shown = new Set<number>();
  #size = 0;
  #safe: readonly string[] | undefined;

  constructor(
    readonly path: string,
    readonly isProtected: boolean,
    private readonly workspace: Workspace,
    private readonly hide = (text: string) => text,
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

  /** Its code but for these lines. Long docstrings are cut to their start. */
  addCode(passage: Passage, without: readonly number[], room: number): boolean {
    return this.add([...this.#headingsAround(passage), ...this.#codeIn(passage, without)], room);
  }

  /** As much as fits of the code around the passage's most telling lines. */
  addWindows(passage: Passage, room: number): void {
    if (room < SMALLEST_WINDOW && passage.rank > 0 && !passage.isAskedFor) return;
    const code = this.#codeIn(passage, passage.idle ?? []);
    const headings = this.#headingsAround(passage);
    const isCode = new Set(code);
    const limit = this.#size + room;
    const around = (line: number, radius: number) => code.filter((other) => Math.abs(other - line) <= radius);
    const centres = centresAmong(passage.lines.filter((line) => isCode.has(line)));
    const [main = passage.first] = centres;
    if (![4, 0].some((radius) => this.add([...headings, ...around(main, radius)], room))) return;
    for (const radius of RADII) {
      if (!centres.every((line) => this.add(around(line, radius), limit - this.#size))) return;
    }
  }

  /** The comment above a definition and its docstring say what it is meant to do. */
  addDocumentation(passage: Passage, room: number): void {
    const definition = this.definitions.find(({ first }) => first === passage.first);
    const docstring = definition && docstringOf(definition);
    if (!definition || !this.shows(definition.first)) return;
    this.add(range(startOfComment(definition), definition.first - 1), room);
    if (docstring) this.add(range(docstring.line, docstring.lastLine), room);
  }

  #codeIn(passage: Passage, without: readonly number[]): number[] {
    const left = new Set([...this.#proseIn(passage), ...without]);
    return range(passage.first, passage.last).filter((line) => !left.has(line));
  }

  #proseIn({ first, last }: Passage): Set<number> {
    const inside = this.definitions.filter((each) => first <= each.first && each.first <= last);
    const docstrings = inside.flatMap((definition) => docstringOf(definition) ?? []);
    const long = docstrings.filter(({ line, lastLine }) => lastLine - line >= LONG_DOCSTRING);
    return new Set(long.flatMap(({ line, lastLine }) => range(line + 2, lastLine - 1)));
  }

  /** A method means little without the line that opens its class, and a window without its function's. */
  #headingsAround({ first, last }: Passage): number[] {
    const outer = this.definitions.filter((each) => each.isScope && each.first <= first && last <= each.last);
    return outer.flatMap(
      (each) => range(each.first, last).find((line) => this.lines[line - 1]?.includes(each.name)) ?? [],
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
      parts.push(...this.#gap(next, line - 1), this.#alone(line));
      next = line + 1;
    }
    return [...parts, ...this.#gap(next, this.lines.length)];
  }

  /** A line as it may be shown without the rest of its file. */
  #alone(line: number): string {
    this.#safe ??= safeLines(this.lines.join("\n"), this.hide);
    const text = this.#safe[line - 1] ?? "";
    return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)} ⋮ rest of the line not shown` : text;
  }

  #gap(first: number, last: number): string[] {
    const mark = `⋮ ${first === last ? `line ${first}` : `lines ${first}-${last}`} not shown`;
    const lines = last - first < 5 ? range(first, last).map((line) => this.#alone(line)) : undefined;
    return lines && lines.join("\n").length <= SMALLEST_GAP ? lines : [mark];
  }
}

/** The first of these lines that are apart from each other, since a window on one shows its neighbours. */
function centresAmong(lines: readonly number[]): number[] {
  const centres: number[] = [];
  for (const line of lines) {
    if (centres.length < MOST_WINDOWS && centres.every((other) => Math.abs(other - line) > 2)) centres.push(line);
  }
  return centres;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
