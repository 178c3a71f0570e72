import { basename, resolve } from "node:path";
import { type Guard, type Input, type Language, languageOfFile, Problem } from "@reflexion/core";
import type { Criterion, Execute, Subject } from "@reflexion/evaluator";
import { testsCriterion } from "@reflexion/evaluator";
import { checkNames, claimOutput, inputsAt, type Original, packagesFor, snapshotWith } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { describeInputs } from "@reflexion/planner";
import { chooseCriterion } from "./choose-criterion.ts";
import { commandCheck } from "./command-check.ts";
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

  const execute: Execute = ({ command, files: helpers }, tests = null) =>
    commandCheck(snapshot, { command, cwd: "", tests, helpers, limits: () => LIMITS, packages }, tools);
  const installed = packages && `These packages are installed: ${options.with.join(", ")}.`;
  const original = options.write ? program.replaces : snapshot.original(target);
  return {
    snapshot,
    check: criterion.check({ execute, workspace: snapshot.workspace, inputs: inputs.map(({ name }) => name) }),
    confirm: !program.isDocument,
    guard: guardOfOnly(target),
    target,
    named: [target, ...Object.keys(criterion.files ?? {})],
    background: [samples, criterion.background, installed].filter(Boolean).join("\n\n"),
    original: (path) => (path === target ? original : undefined),
  };
}

/** The result is one file. Any other could only be a way round the check, or be lost. */
function guardOfOnly(target: string): Guard {
  const isProtected = (path: string) => path !== target;
  return {
    isProtected,
    isTest: () => false,
    objection(path, text) {
      if (isProtected(path)) return `${path} is protected. Everything goes into ${target}.`;
      return text === null ? `${target} cannot be deleted.` : undefined;
    },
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
