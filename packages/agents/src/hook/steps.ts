import { type AndOr, type Command, type PipelineNode, parse, type Statement } from "unbash";
import { isShellLine, withoutWrappers } from "./programs.ts";

/** One simple command of a shell line, or the first of a pipeline. */
export interface Step {
  /** Without `timeout`, `env` and their like. Nothing in them is expanded. */
  words: string[];
  /** As `NAME=value`. */
  variables: string[];
  /** Where each `cd` before it went. */
  folders: string[];
  /** How it follows the step before. */
  joiner: "&&" | "||" | ";";
  /** The commands that its output is piped through. */
  filters: string[][];
  /** The files that its output goes to. */
  outlets: string[];
  /** The file or the text that it is given to read. */
  input: string[];
  isInSubshell: boolean;
}

type Place = Pick<Step, "joiner" | "filters" | "outlets" | "isInSubshell"> & {
  shell: Pick<Step, "folders" | "variables">;
};

/** A step for what has none: a loop, a condition, a job in the background. */
const OPAQUE = "(opaque)";

/** The steps of a shell line, in order. */
export function stepsOf(line: string): Step[] {
  const shell = { folders: [], variables: [] };
  return stepsOfLine(line, { joiner: ";", filters: [], outlets: [], isInSubshell: false, shell });
}

function stepsOfLine(line: string, place: Place): Step[] {
  const { commands, errors } = parse(line);
  return errors?.length ? [stepAt(place, [OPAQUE])] : stepsOfList(commands, place);
}

function stepsOfList(statements: readonly Statement[], place: Place): Step[] {
  return statements.flatMap(({ command, background }, index) => {
    if (background) return [stepAt(place, [OPAQUE])];
    return stepsIn(command, { ...place, joiner: index === 0 ? place.joiner : ";" });
  });
}

function stepsIn(node: PipelineNode | AndOr, place: Place): Step[] {
  switch (node.type) {
    case "Command":
      return stepsOfCommand(node, place);
    case "AndOr":
      return node.commands.flatMap((each, index) =>
        stepsIn(each, { ...place, joiner: node.operators[index - 1] ?? place.joiner }),
      );
    case "Pipeline": {
      const [first, ...rest] = node.commands;
      if (!first || node.prefixes.some(({ type }) => type === "Negation")) return [stepAt(place, [OPAQUE])];
      const filters = rest.map((each) => (each.type === "Command" ? wordsOf(each) : [OPAQUE]));
      return stepsIn(first, { ...place, filters: [...filters, ...place.filters] });
    }
    case "Redirected":
      return stepsIn(node.command, { ...place, outlets: [...place.outlets, ...outletsOf(node)] });
    case "BraceGroup":
      return stepsOfList(node.body.commands, place);
    case "Subshell":
      return stepsOfList(node.body.commands, inSubshell(place));
    default:
      return [stepAt(place, [OPAQUE])];
  }
}

function stepsOfCommand(command: Command, outer: Place): Step[] {
  const place = { ...outer, outlets: [...outer.outlets, ...outletsOf(command)] };
  const assigned = command.prefix.flatMap((each) => (each.type === "Assignment" ? assignmentOf(each) : []));
  const { words, variables } = withoutWrappers([...assigned, ...wordsOf(command)]);
  const [program, ...args] = words;
  const { shell } = place;
  if (isShellLine(words)) return stepsOfLine(words[2] ?? "", inSubshell(place, variables));

  if (program === "cd" || program === "pushd") shell.folders = [...shell.folders, args.at(-1) ?? "~"];
  if (program === "export") shell.variables = [...shell.variables, ...args];
  if (program === undefined) shell.variables = [...shell.variables, ...variables];
  const input = command.redirects.flatMap((each) => {
    if (each.type === "HereDoc") return each.body.text;
    return each.operator.startsWith("<") ? (each.target?.value ?? []) : [];
  });
  return [{ ...stepAt(place, program ? words : ["true"]), variables: [...shell.variables, ...variables], input }];
}

function stepAt({ shell, ...place }: Place, words: string[]): Step {
  return { ...place, ...shell, words, input: [] };
}

function inSubshell({ shell, ...place }: Place, variables: readonly string[] = []): Place {
  return { ...place, isInSubshell: true, shell: { ...shell, variables: [...shell.variables, ...variables] } };
}

function wordsOf({ name, args }: Command): string[] {
  return name ? [name.value, ...args.map((each) => (each.type === "Word" ? each.value : assignmentOf(each)))] : [];
}

function assignmentOf({ name, value, text }: Extract<Command["prefix"][number], { type: "Assignment" }>): string {
  return value.type === "Word" ? `${name}=${value.value}` : text;
}

function outletsOf({ redirects }: Pick<Command, "redirects">): string[] {
  return redirects.flatMap((each) =>
    each.type === "Redirect" && /^&?>[>|]?$/.test(each.operator) ? (each.target?.value ?? []) : [],
  );
}
