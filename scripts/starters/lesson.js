// Makes a starter's line of the lesson file from what its examples do.

import { versionsIn } from "./environments.js";
import { execute, ROOT } from "./execute.js";
import {
  diagnoseText,
  fingerprints,
  languages,
  learn,
  locator,
  sortRule,
  unifiedDiff,
  workspaceOf,
} from "./internals.js";

const LAST_RUNG_WITH_CALLEE = 3;

/** Proves each example's fix, and gives the lesson that they teach together. */
export async function lessonOf(starter) {
  const { id, cause, advice, related, examples } = starter;
  const taught = [];
  for (const example of examples) {
    const failure = await failureOf(starter, example.broken);
    if (!failure.portable) throw new Error(`no other project could match its failure:\n${failure.output}`);
    await proveFix(starter, example, example.fixed);
    taught.push({ failure, rewrite: starter.isReplayed ? rewriteOf(example, failure) : null });
  }
  const [{ failure }] = taught;
  const rewrite = starter.isReplayed ? joined(taught.map((each) => each.rewrite)) : null;
  const libraries = versionsIn(starter.failsOn, [starter.folder, id.split("-")[0]]);
  return {
    id,
    output: shortened(failure.output),
    cause,
    advice,
    related,
    diff: diffOf(examples[0]),
    rewrite,
    libraries,
  };
}

/** With its error already read. Reading them all would treble the time that a new vault takes to open. */
export function withFailure(lesson) {
  const { output, ...failure } = fingerprints.read(lesson.output);
  return { ...lesson, fingerprintVersion: fingerprints.version, failure };
}

export async function failureOf({ command, failsOn }, files) {
  const { passed, output } = await execute(command, files, failsOn);
  if (passed) throw new Error(`this should fail, and passes:\n${Object.values(files)[0]}`);
  const workspace = workspaceOf(files);
  const [failure] = diagnoseText(output, { languages, workspace, locate: locator(workspace, ROOT, "") });
  if (!failure) throw new Error(`no error was read from:\n${output}`);
  return failure;
}

/** Throws unless the files pass, and print what the example printed before the upgrade, or else what its own fix prints. */
export async function proveFix({ command, failsOn, ranOn }, { broken, fixed }, files) {
  const now = await execute(command, files, failsOn);
  if (!now.passed) throw new Error(`the fix fails:\n${now.output}`);
  const before = await (ranOn ? execute(command, broken, ranOn) : execute(command, fixed, failsOn));
  if (!before.passed) throw new Error(`the example does not run on ${ranOn}:\n${before.output}`);
  if (ranOn && before.stdout.trim() === "") throw new Error("the example prints nothing that could show a difference");
  if (now.stdout !== before.stdout) throw new Error(`it printed\n${before.stdout}and the fix prints\n${now.stdout}`);
}

/** What the learner makes of the example, without the rules that go further than it allows. */
function rewriteOf({ broken, fixed, kind, reach, lastRung }, failure) {
  const learnFrom = (from) => learn(from, workspaceOf(broken), workspaceOf(fixed));
  const plain = learnFrom(failure);
  const hasMove = plain?.rules.some(({ kind }) => kind === "move");
  const learned = hasMove && reach !== "module" ? learnFrom(namingAll(failure, broken, fixed)) : plain;
  // Beside a move, the learner keeps one rule for a call with the same arguments. A starter ships one or the other.
  const isMoved = hasMove && reach !== "call";
  const isAllowed = (rule) =>
    rule.kind === "edit" ? !isMoved && rule.rung <= lastRung : rule.kind === "add" || isMoved;
  const allowed = learned?.rules.filter(isAllowed) ?? [];
  if (allowed.length === 0)
    throw new Error(`no rule up to rung ${lastRung} was learned from:\n${Object.values(broken)[0]}`);
  if (/\bprint\(|\.log\(/.test(learned.before)) {
    throw new Error(`its rule holds only inside a print: ${learned.before}. Assign the value, then print it.`);
  }
  const rules = allowed.filter((rule) => !allowed.some((other) => covers(other, rule)));
  // The program reads the kind from the rule, and the kind decides where it is written unasked.
  const other = rules.map((rule) => sortRule(rule, failure).kind).find((found) => found !== kind);
  if (other) throw new Error(`this is meant as a ${kind}, and would travel as a ${other}: ${learned.before}`);
  // With its telling word, a rule is also tried on other names that an error tells of.
  return { ...learned, rules: reach === "siblings" ? rules : rules.map(({ told, ...rule }) => rule) };
}

/** A higher rung matches all that a lower one does. But one that knows the callee is surer than one that does not. */
function covers(other, rule) {
  const knowsCallee = ({ rung }) => rung <= LAST_RUNG_WITH_CALLEE;
  return (
    rule.kind === "edit" && other.kind === "edit" && other.rung > rule.rung && knowsCallee(other) === knowsCallee(rule)
  );
}

/** The learner moves what the message names, so "No module named 'imp'" would move all of `imp` for the sake of `reload`. */
function namingAll(failure, broken, fixed) {
  const linesOf = (files) => Object.values(files).flatMap((text) => text.split("\n"));
  const removed = linesOf(broken).filter((line) => !linesOf(fixed).includes(line));
  const words = removed.join(" ").match(/\w+/g) ?? [];
  return { ...failure, message: `${failure.message.split("\n", 1)[0]} ${words.join(" ")}` };
}

function joined(rewrites) {
  const distinct = (values) => [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
  const described = distinct(rewrites.map(({ before, after }) => ({ before, after })));
  return {
    ...rewrites[0],
    before: described.map(({ before }) => before).join("\n"),
    after: described.map(({ after }) => after).join("\n"),
    rules: distinct(rewrites.flatMap(({ rules }) => rules)),
  };
}

function diffOf({ broken, fixed }) {
  const changed = Object.keys(fixed).filter((path) => fixed[path] !== broken[path]);
  const bytesOf = (text) => (text === undefined ? null : Buffer.from(text));
  return unifiedDiff(
    changed.map((path) => ({ path, before: bytesOf(broken[path]), after: bytesOf(fixed[path]), mode: null })),
  );
}

/** Every new vault reads these. Of a run of frames outside the project, only the one that raised the error is needed. */
function shortened(output) {
  return output
    .replace(/(?: {2}File "(?:\/usr|<).*\n(?: {4}.*\n)*)+( {2}File "(?:\/usr|<).*\n)/g, "$1")
    .replace(/( {4}at .*(?:node:|node_modules).*\n)(?: {4}at .*(?:node:|node_modules).*\n)+/g, "$1");
}
