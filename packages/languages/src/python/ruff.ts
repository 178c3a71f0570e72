import type { Adviser, Consultation, ToolFix } from "@reflexion/core";
import { objectsIn, splicesOf } from "../advice.ts";

type Location = { row: number; column: number };

interface Violation {
  code: string;
  message: string;
  filename: string;
  /** Set in a notebook, whose rows are a cell's and not the file's. */
  cell: number | null;
  location: Location;
  fix: {
    applicability: string;
    message: string | null;
    edits: { content: string; location: Location; end_location: Location }[];
  } | null;
}

const FORMAT = "json-lines";

/** The check itself is run again, so its rules and files are the same, whatever starts Ruff. */
export const advise: Adviser = async (failure, consultation) => {
  if (!/^[A-Z]+\d+$/.test(failure.type)) return [];
  const command = ["env", `RUFF_OUTPUT_FORMAT=${FORMAT}`, ...withFormat(consultation.check.command)];
  const { stdout } = await consultation.ask({ command });
  return objectsIn<Violation>(stdout).flatMap(({ code, message, filename, cell, location, fix }) => {
    const file = code === failure.type && filename && consultation.locate(filename);
    if (!file || !location || !message || cell) return [];
    const fixes = fix ? fixesOf(fix, { file, code }, consultation) : [];
    return { file, line: location.row, column: location.column, message, cause: code, fixes };
  });
};

/** An option outranks the variable. It may be a word of the command, or inside a line for a shell. */
function withFormat(command: readonly string[]): string[] {
  return command.map((word, index) =>
    command[index - 1] === "--output-format" ? FORMAT : word.replace(/(--output-format[= ])[\w-]+/g, `$1${FORMAT}`),
  );
}

function fixesOf(
  { applicability, message, edits }: NonNullable<Violation["fix"]>,
  { file, code }: { file: string; code: string },
  consultation: Consultation,
): ToolFix[] {
  const positionOf = ({ row, column }: Location) => ({ line: row, column });
  const replacements = edits.map(({ content, location, end_location }) => ({
    file: `${consultation.root}/${file}`,
    from: positionOf(location),
    to: positionOf(end_location),
    text: content,
  }));
  const splices = splicesOf(replacements, "characters", consultation);
  // The third kind is only for showing, and Ruff itself never applies it.
  if (!splices || !["safe", "unsafe"].includes(applicability)) return [];
  const reason = `Ruff's ${applicability} fix for ${code}${message ? `: ${message}` : ""}.`;
  return [{ reason, isGuess: applicability !== "safe", splices }];
}
