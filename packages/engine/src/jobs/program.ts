import { basename, resolve } from "node:path";
import { type Language, languageOfFile, Problem } from "@reflexion/core";
import { type Expectation, guardOf } from "@reflexion/evaluator";
import { type Original, snapshotOfFiles } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { writeTests } from "@reflexion/planner";
import { commandCheck } from "./command-check.ts";
import type { Job, JobRequest, JobTools } from "./job.ts";
import type { RunSettings } from "./program-options.ts";
import { claimOutput, readUserFile } from "./user-files.ts";

interface Tests {
  path: string;
  text: string;
  evidence: NonNullable<Expectation["tests"]>;
}

interface Program {
  language: Language;
  /** The folder that the result goes into, and its name there. */
  out: string;
  target: string;
  replaces: Original | undefined;
  userTests: Tests | undefined;
}

const LIMITS = { seconds: 60, memoryMib: 2048 };

/** Write a new program. */
export function programRequest(options: RunSettings, cwd: string): JobRequest {
  const { testsFile } = options;
  const userTests: Tests | undefined = testsFile
    ? { path: basename(testsFile), text: readUserFile(resolve(cwd, testsFile), "--tests"), evidence: "tests" }
    : undefined;
  const language = languageFor(options);
  const out = resolve(cwd, options.out);
  const target = options.file ?? `solution${language.extensions[0]}`;
  if (target !== basename(target) || target === userTests?.path) {
    const message = `"${target}" cannot be the program's name.`;
    throw new Problem(
      "usage",
      "bad-option",
      message,
      "Give --file a plain name that is not the tests', and --out the folder.",
    );
  }
  const program = { language, out, target, replaces: claimOutput(out, target, options.force), userTests };
  const build = (tools: JobTools) => buildJob(program, options, tools);
  return { kind: "run", goal: options.task, command: null, directory: cwd, writeBack: true, build };
}

function languageFor({ language: name, testsFile, file }: RunSettings): Language {
  const inferred = languageOfFile(languages, testsFile || file || "")?.name ?? "python";
  const language = languages.find((known) => known.name === (name ?? inferred));
  if (language) return language;
  const hint = `Use one of: ${languages.map((known) => known.name).join(", ")}.`;
  throw new Problem("usage", "unknown-language", `Reflexion cannot write ${name}.`, hint);
}

async function buildJob(program: Program, options: RunSettings, tools: JobTools): Promise<Job> {
  if (!tools.team.coder) {
    const hint = "Set GROQ_API_KEY, or add --model local to download one that needs no key.";
    throw new Problem("blocked", "no-model", "Writing a program takes a model, and there is none.", hint);
  }
  const { language, out, target } = program;
  const tests = options.testsFile === undefined ? await generateTests(program, options, tools) : program.userTests;
  const snapshot = await snapshotOfFiles(tests ? { [tests.path]: tests.text } : {}, out);
  const { command, files } = tests
    ? language.testSetup(tests.path, tests.text)
    : { command: language.runCommand(target), files: {} };
  const limits = () => ({ ...LIMITS, seconds: options.timeout ?? LIMITS.seconds });
  const named = tests ? [tests.path] : [];
  return {
    snapshot,
    check: commandCheck(snapshot, { command, cwd: "", tests: tests?.evidence ?? null, helpers: files, limits }, tools),
    confirm: true,
    guard: guardOf(snapshot.workspace, languages, { protect: [...named, ...Object.keys(files)], allowEdit: [target] }),
    target,
    named: [target, ...named],
    original: (path) => (path === target ? program.replaces : undefined),
  };
}

/** Tests are written before the code, so that they cannot be bent to fit it. */
async function generateTests(
  { language, target }: Program,
  options: RunSettings,
  { team, record }: JobTools,
): Promise<Tests> {
  record({ type: "working", role: "planner", activity: "writing tests" });
  const task = { goal: options.task, hint: options.hint ?? null };
  const assertions = team.planner && (await writeTests(task, language, team.planner));
  if (!assertions) {
    const hint = "Give tests with --tests FILE, or add --no-tests if the program only has to run.";
    throw new Problem("blocked", "no-tests", "The planner wrote no usable tests for this task.", hint);
  }
  const tests = language.generatedTests(target, assertions);
  record({ type: "tests-written", ...tests });
  return { ...tests, evidence: "generated-tests" };
}
