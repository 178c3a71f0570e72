import { basename, resolve } from "node:path";
import { type Input, type Language, languageOfFile, Problem } from "@reflexion/core";
import type { Criterion, Execute, Subject } from "@reflexion/evaluator";
import { programGuard, testsCriterion } from "@reflexion/evaluator";
import {
  checkNames,
  claimOutput,
  inputsAt,
  type Original,
  outputFolder,
  outputKeeper,
  packagesFor,
  type Snapshot,
  snapshotWith,
} from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { describeInputs } from "@reflexion/planner";
import { chooseCriterion } from "./choose-criterion.ts";
import { commandCheck, workshopOf } from "./command-check.ts";
import { generatedTests } from "./generated-tests.ts";
import type { Job, JobRequest, JobTools } from "./job.ts";
import { goalOf, type RunSettings } from "./program-options.ts";

interface Program extends Subject {
  /** The folder that the result goes into. */
  out: string;
  replaces: Original | undefined;
  inputs: Input[];
  /** Undefined until the planner has written tests. */
  criterion: Criterion | undefined;
}

const LIMITS = { seconds: 60, memoryMib: 2048 };

/** Write a new program or JSON document, or repair one that was given as text. */
export async function programRequest(options: RunSettings, cwd: string): Promise<JobRequest> {
  const subject = subjectOf(options);
  const criterion = await chooseCriterion(options, subject, cwd);
  const inputs = inputsOf(options, criterion?.inputs ?? [], cwd);
  checkFolder(subject, criterion, inputs);
  const out = resolve(cwd, options.out);
  const replaces = options.write ? claimOutput(out, subject.target, options.force) : undefined;
  const build = (tools: JobTools) => buildJob({ ...subject, out, replaces, inputs, criterion }, options, tools);
  return { kind: "run", goal: goalOf(options), command: null, directory: cwd, writeBack: options.write, build };
}

/** Whether the result, the check's files and the inputs can share a folder, and are all that the check needs. */
function checkFolder({ target }: Subject, criterion: Criterion | undefined, inputs: readonly Input[]): void {
  const { files = {}, inputs: ofCheck = [], requires } = criterion ?? {};
  // A command's scripts are both: read like tests, and copied like inputs.
  const shown = Object.keys(files).filter((path) => !ofCheck.some(({ name }) => name === path));
  const names = [target, ...shown, ...inputs.map(({ name }) => name)];
  checkNames(names);
  if (!requires || names.includes(requires)) return;
  const hint = `The check runs beside ${target}. Bring a file from elsewhere with --input, and use its plain name.`;
  throw new Problem("usage", "unreadable-file", `--check runs ${requires}, which is not under this folder.`, hint);
}

function subjectOf(options: RunSettings): Subject {
  const { file, testsFile } = options;
  const implied = languageOfFile(languages, file ?? "") ?? languageOfFile(languages, testsFile || "");
  const language = languageNamed(options.language ?? implied?.name ?? "python");
  // Given a language too, a schema is for what the program prints.
  const isDocument = (options.schemaFile ?? options.schema) !== undefined && !options.language && !implied;
  const target = file ?? `solution${isDocument ? ".json" : language.extensions[0]}`;
  if (target !== basename(target)) {
    const hint = "Give --file a plain name, and --out the folder.";
    throw new Problem("usage", "bad-option", `"${target}" cannot be the result's name.`, hint);
  }
  return { language, target, isDocument };
}

function languageNamed(name: string): Language {
  const language = languages.find((known) => known.name === name);
  if (language) return language;
  const hint = `Use one of: ${languages.map((known) => known.name).join(", ")}.`;
  throw new Problem("usage", "unknown-language", `Reflexion cannot write ${name}.`, hint);
}

async function buildJob(program: Program, options: RunSettings, tools: JobTools): Promise<Job> {
  // Code that was given can still be checked, diagnosed and mended by a replay.
  if (!tools.team.coder && !options.code) {
    const hint = "Set GROQ_API_KEY, or add --model local to download one that needs no key.";
    throw new Problem("blocked", "no-model", "Writing a program takes a model, and there is none.", hint);
  }
  const { language, out, target, inputs } = program;
  const packages = await packagesFor(options.with, language, tools);
  const { files: shown = {}, warnings = [] } = program.criterion ?? {};
  for (const message of warnings) tools.record({ type: "warning", message });
  const samples = describeInputs(inputs.filter(({ name }) => !Object.hasOwn(shown, name)));
  const criterion =
    program.criterion ??
    testsCriterion(await generatedTests({ language, target, background: samples }, tools), "generated-tests", program);
  const files = { ...criterion.files, ...(options.code && { [target]: options.code }) };
  const snapshot = await snapshotWith(files, inputs, out);

  const given = [...Object.keys(criterion.files ?? {}), ...inputs.map(({ name }) => name)];
  const helpers = language.runSetup(target).files;
  const isGiven = (path: string) =>
    snapshot.files.includes(path) || path in helpers || language.manifests.locks.test(path);
  const keeper = criterion.keepsOutputs ? outputKeeper(tools.sandbox, isGiven) : undefined;

  const place = { cwd: "", limits: () => LIMITS, packages };
  const execute: Execute = ({ command, files: helpers }, tests = null) =>
    commandCheck(
      snapshot,
      { ...place, command, tests, helpers },
      { ...tools, sandbox: keeper?.sandbox ?? tools.sandbox },
    );
  const check = criterion.check({ execute, workspace: snapshot.workspace, inputs: inputs.map(({ name }) => name) });
  const running = { ...place, command: language.runSetup(target).command, tests: null, helpers };
  const installed = packages && `These packages are installed: ${options.with.join(", ")}.`;
  return {
    ...destinationOf(program, snapshot, options),
    check: keeper?.watched(check) ?? check,
    outputs: keeper && ((changes) => keeper.outputsOf(changes, out, options.force)),
    // A Piston server runs the program and nothing else.
    workshop:
      program.isDocument || tools.sandbox.isolation === "piston" ? undefined : workshopOf(snapshot, running, tools),
    confirm: !program.isDocument,
    guard: programGuard(program, given),
    target,
    named: [target, ...Object.keys(criterion.files ?? {})],
    background: [samples, criterion.background, installed].filter(Boolean).join("\n\n"),
  };
}

/** The snapshot holds none of the files in `out`, so what a candidate would replace is looked up there. */
function destinationOf(program: Program, snapshot: Snapshot, options: RunSettings): Pick<Job, "snapshot" | "original"> {
  if (!options.write) return { snapshot, original: (path) => snapshot.original(path) };
  const folder = outputFolder(program.out, options.force);
  const whyUnwritable = (path: string, text?: string | null) =>
    snapshot.whyUnwritable(path, text) ?? (path === program.target ? undefined : folder.whyUnwritable(path));
  return {
    snapshot: { ...snapshot, whyUnwritable },
    original: (path) => (path === program.target ? program.replaces : folder.original(path)),
  };
}

/** The user's inputs, and those of the check's that they did not give themselves. */
function inputsOf({ inputFiles, inputs }: RunSettings, ofCheck: readonly Input[], cwd: string): Input[] {
  const paths = [...new Set(inputFiles.map((file) => resolve(cwd, file)))];
  const given = [
    ...paths.flatMap((path) => inputsAt(path, basename(path))),
    ...Object.entries(inputs).map(([name, text]) => ({ name, text })),
  ];
  const others = new Map(ofCheck.map((input) => [input.name, input]));
  for (const { name } of given) others.delete(name);
  return [...given, ...others.values()];
}
