import type { SourceFile } from "@reflexion/core";

export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** A file as it is being edited. It remembers its edits, so that a place can be followed through them. */
export class Draft {
  readonly #passes: TextEdit[][] = [];
  #source: SourceFile;

  constructor(readonly original: SourceFile) {
    this.#source = original;
  }

  get source(): SourceFile {
    return this.#source;
  }

  /** Offsets are those of the present `source`. An edit that overlaps an earlier one is left out. */
  apply(edits: readonly TextEdit[]): void {
    const kept: TextEdit[] = [];
    let text = "";
    let at = 0;
    for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      if (edit.start < at) continue;
      text += this.#source.text.slice(at, edit.start) + edit.text;
      at = edit.end;
      kept.push(edit);
    }
    if (kept.length === 0) return;
    this.#passes.push(kept);
    this.#source = this.#source.withText(text + this.#source.text.slice(at));
  }

  /** Where an offset of the original is now. One inside replaced text goes to the start of its replacement. */
  follow(offset: number): number {
    return this.#passes.reduce(shifted, offset);
  }

  /** Where the new text is, without the space around it. */
  touched(): { start: number; end: number }[] {
    return this.#passes.flatMap((edits, pass) =>
      edits.flatMap(({ start, text }, index) => {
        const at = start + growth(edits.slice(0, index)) + text.length - text.trimStart().length;
        const now = this.#passes.slice(pass + 1).reduce(shifted, at);
        return text.trim() === "" ? [] : [{ start: now, end: now + text.trim().length }];
      }),
    );
  }
}

function shifted(offset: number, edits: readonly TextEdit[]): number {
  const around = edits.find(({ start, end }) => start <= offset && offset < end);
  return (around?.start ?? offset) + growth(edits.filter(({ end }) => end <= offset));
}

function growth(edits: readonly TextEdit[]): number {
  return edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
}
