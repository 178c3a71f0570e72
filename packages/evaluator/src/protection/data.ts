// The files that a check compares with, or feeds to the program, wherever they are kept.

import { posix } from "node:path";
import { anyOf, type Node, type SourceFile, type Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf } from "@reflexion/syntax";
import { languageOf } from "../statements.ts";
import { type Call, isComparison } from "./commands.ts";
import { testsIn, triesOtherCode } from "./test-sources.ts";

const EXPECTED = /(?:^|[/._-])(?:expected|goldens?|approved)(?:[/._-]|$)|\.(?:snap|ambr)$|(?:^|\/)test[_-]data\//i;
/** A test may read these, but they are part of the program. */
const OF_THE_PROGRAM = new RegExp(
  anyOf(
    /(?:^|[/._-])(?:config|configuration|settings|schema|templates?|migrations|locales?|package|requirements)(?:[/._-]|$)/,
    /\.(?:toml|ini|cfg|conf|mod|j2|jinja2?|vue|svelte|css|c|h|cpp|pyx|pyi)$/,
  ),
  "i",
);
/** Code that may write the expected files anew, and is not under test. */
const TOOLING =
  /^_?(?:scripts?|tools?|docs?|examples?|bench\w*)\/|(?:^|\/)(?:setup|(?:re)?gen(?:erate)?_\w+|update_\w+)\.\w+$/;
const HANDLES_PATHS = /path|join|dir|glob|walk|open|read|URL| \/ /i;
const MOST_READERS = 200;

interface Project {
  workspace: Workspace;
  calls: readonly Call[];
  isTest(path: string): boolean;
  isProgram(path: string): boolean;
}

export function dataOf({ workspace, calls, isTest, isProgram }: Project): (path: string) => boolean {
  const compared = new Set(calls.flatMap(filesComparedBy));
  const judgesOutput = calls.some(isComparison) && calls.some(({ files }) => files.some(isSubject));
  const given = new Set(judgesOutput ? calls.flatMap(({ files }) => files) : []);

  function isSubject(path: string): boolean {
    return isProgram(path) && !isTest(path);
  }

  function isInTest(mention: Node): boolean {
    const { source } = mention;
    return isTest(source.path) || testsIn(source).some((test) => test.some((node) => node.contains(mention)));
  }

  /** The strings that name the file, or a folder of nothing but data that holds it. */
  function mentionsOf(path: string): Node[] {
    const stringsWith = (word: string) =>
      codebaseOf(workspace)
        .sourcesWith(word, undefined, MOST_READERS)
        .flatMap((file) => pathsIn(file, word));
    const folders = foldersOf(path).filter(
      (folder) => !workspace.paths.some((other) => other.startsWith(`${folder}/`) && isSubject(other)),
    );
    const ofFolders = folders.flatMap((folder) => stringsWith(posix.basename(folder)));
    const isPath = ({ text, statement }: Node) => text.includes("/") || HANDLES_PATHS.test(statement.text);
    return [...stringsWith(posix.basename(path)), ...ofFolders.filter(isPath)];
  }

  return (path) => {
    if (compared.has(path)) return true;
    if (isProgram(path)) return false;
    if (EXPECTED.test(path)) return true;
    if (OF_THE_PROGRAM.test(path)) return false;
    const mentions = mentionsOf(path);
    const inTests = mentions.filter(isInTest);
    const mayBeRun = inTests.length > 0 || /^test.*\.txt$/.test(posix.basename(path));
    if (mayBeRun && languages.some((language) => language.holdsExamples?.(workspace.read(path) ?? ""))) return true;
    if (mentions.some((mention) => !inTests.includes(mention) && !TOOLING.test(mention.source.path))) return false;
    // A test that tries no code is a test of the file itself.
    const triesCode = ({ source }: Node) => languageOf(source.root)?.keepsTestsInSource || triesOtherCode(source);
    return given.has(path) || inTests.some(triesCode);
  };
}

/** Where the names say which side is expected, the other may be what is to be mended. */
function filesComparedBy(call: Call): string[] {
  if (!isComparison(call) || !call.words.some((word) => /^(?:diff|cmp)$/.test(word))) return [];
  const expected = call.files.filter((path) => EXPECTED.test(path));
  return expected.length > 0 ? expected : call.files;
}

/** The strings, and the fixed parts of templates, that have this word as a whole part of a path. */
function pathsIn(file: SourceFile, word: string): Node[] {
  const leaves = new Set<Node>();
  for (let at = file.text.indexOf(word); at >= 0; at = file.text.indexOf(word, at + 1)) {
    const leaf = file.leafAt(at);
    if (leaf && /^text$|string/.test(leaf.kind)) leaves.add(leaf);
  }
  return [...leaves].filter(({ text }) => text.split(/[/\\"]/).includes(word));
}

function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [] : [folder, ...foldersOf(folder)];
}
