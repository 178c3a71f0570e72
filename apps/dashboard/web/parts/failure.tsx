import type { Failure } from "@reflexion/core";
import { firstLine } from "../format.ts";
import { Section } from "./page.tsx";
import { Prose } from "./prose.tsx";

const LONGEST_TITLE = 200;

export function titleOf({ type, message }: Failure): string {
  return message.trim() ? `${type}: ${gist(message)}` : type;
}

/** The first line, or more if that only introduces the rest, as in "Expected values to be equal:". */
function gist(message: string): string {
  const first = firstLine(message);
  const line = first.endsWith(":") ? message.replace(/\s+/g, " ").trim() : first;
  return line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE)}…` : line;
}

export function FailureTitle({ failure }: { failure: Failure }) {
  return (
    <>
      <strong>{failure.type}</strong> {gist(failure.message)}
    </>
  );
}

export function placeOf({ file, line }: Failure) {
  return file && <code>{line === null ? file : `${file}:${line}`}</code>;
}

/** Diagnoses that an attempt acted on, to no effect. */
export function TriedInVain({ tried }: { tried: string[] }) {
  if (tried.length === 0) return null;
  return (
    <Section title="Tried in vain">
      <ul className="card entries">
        {[...new Set(tried)].map((text) => (
          <li key={text}>
            <Prose text={text} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
