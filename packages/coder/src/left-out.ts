import { fenced, type Passage } from "@reflexion/core";
import type { Definition } from "@reflexion/syntax";
import type { Excerpt } from "./excerpt.ts";

const HEADING = "Not shown, with their lines:";
/** For the heading and the fence. */
const FRAME = HEADING.length + 12;

/** Names what was left out: first the passages that found no room, and then the neighbours of the likeliest. */
export function outlineOf(passages: readonly { file: Excerpt; passage: Passage }[], room: number): string {
  const editable = passages.filter(({ file }) => !file.isProtected && !file.isWhole);
  const passedOver = editable.flatMap(({ file, passage }) => {
    const definition = file.definitions.find(({ first }) => first === passage.first);
    return definition ? [{ file, definition }] : [];
  });
  const neighbours = editable.slice(0, 3).flatMap(({ file, passage }) => {
    const distance = ({ first }: Definition) => Math.abs(first - passage.first);
    const nearest = file.definitions.filter(({ isScope }) => isScope).sort((a, b) => distance(a) - distance(b));
    return nearest.map((definition, place) => ({ file, definition, place }));
  });
  neighbours.sort((a, b) => a.place - b.place);

  const listed = new Map<Excerpt, Set<Definition>>();
  let left = room - FRAME;
  for (const { file, definition } of [...passedOver, ...neighbours]) {
    if (file.shows(definition.first) || listed.get(file)?.has(definition)) continue;
    left -= entryOf(definition).length + 2 + (listed.has(file) ? 0 : file.path.length + 1);
    if (left < 0) break;
    listed.set(file, (listed.get(file) ?? new Set<Definition>()).add(definition));
  }
  const lines = [...listed].map(([{ path }, definitions]) => {
    const inOrder = [...definitions].sort((a, b) => a.first - b.first);
    return `${path}: ${inOrder.map(entryOf).join(", ")}`;
  });
  return lines.length > 0 ? `${HEADING}\n${fenced(lines.join("\n"))}` : "";
}

function entryOf({ within, name, first, last }: Definition): string {
  return `${[...within.slice(-1), name].join(".")} ${first}${last > first ? `-${last}` : ""}`;
}
