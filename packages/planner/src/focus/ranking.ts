// Which functions are likeliest to hold the fault. Each kind of evidence adds to a score.

import { codebaseOf } from "@reflexion/syntax";
import { addNames, addUsed } from "./by-names.ts";
import { addSubject, addWords } from "./by-words.ts";
import { type Evidence, MOST_PARSED, WORTH } from "./evidence.ts";
import type { Suspects } from "./suspects.ts";
import { functionRunning, type Unit, unitAt } from "./units.ts";
import type { Likeness } from "./words.ts";

/** What cannot be changed is only background. */
const PROTECTED = 0.6;

export function rank(evidence: Evidence, suspects: Suspects): Likeness {
  addFrames(evidence, suspects);
  addSpectrum(evidence, suspects);
  addNames(evidence, suspects);
  addSubject(evidence, suspects);
  const likeness = addWords(evidence, suspects);
  for (const suspect of suspects.ranked()) if (evidence.isProtected(suspect.path)) suspect.score *= PROTECTED;
  addUsed(evidence, suspects);
  return likeness;
}

/** The nearer to where an error was raised, the likelier. */
function addFrames({ failures, swallowed, workspace }: Evidence, suspects: Suspects): void {
  const add = (places: readonly { file: string; line: number }[], worth: number) => {
    const present = places.filter(({ file }) => workspace.read(file) !== undefined);
    for (const [depth, { file, line }] of present.entries()) {
      suspects.add(unitAt(workspace, file, line), worth / (depth + 1) ** 1.5, [[line, 3 / (depth + 1)]]);
    }
  };
  for (const [index, { frames }] of failures.entries()) {
    add(frames.filter(({ own }) => own).reverse(), WORTH.frame / (index + 1));
  }
  for (const [index, { places }] of swallowed.entries()) add(places, WORTH.swallowed / (index + 1));
}

function addSpectrum({ suspicion, workspace }: Evidence, suspects: Suspects): void {
  const files = [...suspicion].map(([path, lines]) => ({ path, lines, peak: peakOf(lines.values()) }));
  const leading = files.sort((a, b) => b.peak - a.peak).slice(0, MOST_PARSED);
  const functions = new Map<Unit, [number, number][]>();
  for (const { path, lines } of leading) {
    const file = codebaseOf(workspace).source(path);
    for (const entry of lines) {
      const unit = file && functionRunning(file, entry[0]);
      if (unit) functions.set(unit, [...(functions.get(unit) ?? []), entry]);
    }
  }
  for (const [unit, lines] of functions) {
    suspects.add(unit, WORTH.ran + WORTH.spectrum * peakOf(lines.map(([, score]) => score)), lines);
  }
}

function peakOf(scores: Iterable<number>): number {
  return [...scores].reduce((most, score) => Math.max(most, score), 0);
}
