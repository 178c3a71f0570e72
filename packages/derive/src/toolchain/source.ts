import type { Changes, Complaint, Edit, Language, PlacedFailure, Source, ToolFix, Workshop } from "@reflexion/core";
import { languages } from "@reflexion/languages";

/** The fixes that a compiler or a linter offers for an error of its own. */
export function toolchainSource(workshop: Workshop): Source {
  let consult: ReturnType<typeof import("./consultation.ts").consultationsAt> | undefined;

  return async function* ({ file, line, ...rest }, files) {
    const language = languages.find(({ name }) => name === rest.language);
    if (!file || !line || !language?.adviser || !language.isFromCompiler(rest)) return;
    const failure = { ...rest, file, line };
    const [advise, { consultationsAt }, { changesOf }] = await Promise.all([
      language.adviser(),
      import("./consultation.ts"),
      import("./changes.ts"),
    ]);
    consult ??= consultationsAt(workshop);
    const consultation = consult(files, file);
    const answer = await advise(failure, consultation);
    const complaints = answer.map((each) => ({ ...each, fixes: sorted(each.fixes, failure, language) }));

    const complaint = complaintFor(failure, complaints);
    if (!complaint) return;
    const offered = new Set(["{}"]);
    for (const fix of complaint.fixes) {
      for (const others of reachesOf(fix, complaint, complaints, language)) {
        const changes = changesOf([{ fix, file }, ...others], consultation.codebase);
        const key = JSON.stringify(changes);
        if (!offered.has(key)) yield editOf(fix, changes, failure);
        offered.add(key);
      }
    }
  };
}

/** Several errors may share a line. An earlier edit may have moved this one along it, so its column only breaks ties. */
function complaintFor({ file, line, message, frames }: PlacedFailure, complaints: readonly Complaint[]) {
  const onLine = complaints.filter(
    (each) => each.file === file && each.line === line && message.includes(each.message),
  );
  const mendable = onLine.filter(({ fixes }) => fixes.length > 0);
  return mendable.find(({ column }) => column === frames.at(-1)?.column) ?? mendable[0];
}

/** Without what silences the tool or turns a safeguard off, and with guesses last. A choice among equals is a guess. */
function sorted(fixes: readonly ToolFix[], failure: PlacedFailure, language: Language): ToolFix[] {
  const barred = [language.suppressionOf(failure)?.comment, language.loosenings];
  const isHonest = (fix: ToolFix) =>
    !fix.isGuess || !fix.splices.some(({ text }) => barred.some((bar) => bar?.test(text)));
  const honest = fixes.filter(isHonest);
  const [sure, guesses] = [honest.filter((fix) => !fix.isGuess), honest.filter((fix) => fix.isGuess)];
  return [...sure.map((fix) => ({ ...fix, isGuess: sure.length > 1 })), ...guesses];
}

/**
 * The other fixes to make with this one: for its cause everywhere, which saves a run of the tool for each file. If
 * that is refused or does harm, in its own file, and then none. A test is left for its own failure to ask about.
 */
function reachesOf(fix: ToolFix, complaint: Complaint, all: readonly Complaint[], { isTest }: Language) {
  const isLike = (other: ToolFix) => other.isGuess === fix.isGuess && (!fix.isGuess || other.reason === fix.reason);
  const others = all
    .filter((other) => other !== complaint && other.cause === complaint.cause)
    .flatMap(({ file, fixes }) =>
      fixes
        .filter(isLike)
        .slice(0, 1)
        .map((like) => ({ fix: like, file })),
    );
  const inFile = others.filter(({ file }) => file === complaint.file);
  return [others.filter(({ file }) => file === complaint.file || !isTest(file)), inFile, []];
}

function editOf({ reason, isGuess }: ToolFix, changes: Changes, { file, line }: PlacedFailure): Edit {
  const whose = { source: "toolchain", lessonId: null, isForeign: true, isRepeat: false } as const;
  return {
    changes,
    place: { file, line },
    origin: { ...whose, kind: isGuess ? "guess" : "migration", reason, gone: [] },
    confidence: isGuess ? "unsure" : "sure",
  };
}
