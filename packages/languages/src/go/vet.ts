import { join } from "node:path";
import { type Complaint, type Consultation, succeeded, type ToolFix } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { goBeside } from "./tool.ts";

interface Finding {
  /** `file:line:column` */
  posn: string;
  message: string;
  suggested_fixes?: { message: string; edits: { filename: string; start: number; end: number; new: string }[] }[];
}

/** What `go vet` finds in one file, with its fixes. `go test` runs some of its analysers too. */
export async function vetComplaints(file: string, consultation: Consultation): Promise<Complaint[]> {
  const { ask, locate, root } = consultation;
  // It says nothing of code that does not compile, but only after it has analysed all that the code imports.
  const compiled = await ask({ command: goBeside(file, consultation, "test", "-c", "-vet=off", "-o", "/dev/null") });
  if (!succeeded(compiled)) return [];
  const { output } = await ask({ command: goBeside(file, consultation, "vet", "-json") });
  const findings = findingsIn(output).flatMap((finding) => {
    const [, path = "", line, column] = /^(.*):(\d+):(\d+)$/.exec(finding.posn) ?? [];
    return locate(path) === file && finding.suggested_fixes
      ? { ...finding, line: Number(line), column: Number(column) }
      : [];
  });
  if (findings.length === 0) return [];

  // Its offsets count the bytes of the file as it is saved.
  const saved = Buffer.from((await ask({ command: ["cat", join(root, file)] })).stdout);
  const offsetOf = (bytes: number) => plain(saved.subarray(0, bytes).toString()).length;
  return findings.map(({ line, column, message, suggested_fixes: offered = [] }) => {
    const inFile = offered.filter(({ edits }) => edits.every(({ filename }) => locate(filename) === file));
    const fixes = inFile.map(
      ({ message, edits }): ToolFix => ({
        reason: `go vet says: ${message}.`,
        isGuess: offered.length > 1 || edits.every((edit) => edit.new === ""),
        splices: edits.map((edit) => ({
          file,
          start: offsetOf(edit.start),
          end: offsetOf(edit.end),
          text: plain(edit.new),
        })),
      }),
    );
    return { file, line, column, message, cause: message, fixes };
  });
}

/** One object for each package, by analyser. An analyser that failed has an error in place of its list. */
function findingsIn(output: string): Finding[] {
  const packages = (output.match(/^\{\n.*?^\}$/gms) ?? []).flatMap((text) =>
    attempt(() => Object.values<Record<string, Finding[] | object>>(JSON.parse(text)), []),
  );
  return packages.flatMap((analysers) => Object.values(analysers).flatMap((list) => (Array.isArray(list) ? list : [])));
}

function plain(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}
