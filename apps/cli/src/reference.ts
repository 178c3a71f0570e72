import type { Command } from "commander";

const OPENING = `# Commands

Generated from the program by \`npm run reference\`. \`reflexion COMMAND --help\` prints the same, with examples.`;

/** docs/commands.md. A group of options that several commands share is given once. */
export function referenceOf(program: Command): string {
  const firstWithTable = new Map<string, string>();
  const sections = runnableUnder(program).map((command) => sectionOf(command, firstWithTable));
  return `${[OPENING, ...sections].join("\n\n")}\n`;
}

function runnableUnder({ commands }: Command): Command[] {
  return commands.flatMap((command) => (command.commands.length > 0 ? runnableUnder(command) : [command]));
}

function sectionOf(command: Command, firstWithTable: Map<string, string>): string {
  const name = nameOf(command);
  const groups = [...groupsOf(command)].map(([heading, rows]) => {
    const table = ["| | Means |", "| --- | --- |", ...rows].join("\n");
    const first = heading && rows.length > 2 ? firstWithTable.get(table) : undefined;
    if (first) return `${heading} as for [\`${first}\`](#${first.replaceAll(" ", "-")}).`;
    firstWithTable.set(table, name);
    return heading ? `${heading}\n\n${table}` : table;
  });
  const summary = `\`reflexion ${name} ${command.usage()}\`: ${asText(command.description())}.`;
  return [`## ${name}`, summary, ...groups].join("\n\n");
}

/** The rows under each heading of the command's help. The first group has none. */
function groupsOf(command: Command): Map<string, string[]> {
  const help = command.createHelp();
  const groups = new Map<string, string[]>();
  function addRow(heading: string, term: string, meaning: string): void {
    groups.set(heading, [...(groups.get(heading) ?? []), `| \`${term}\` | ${asText(meaning)} |`]);
  }
  for (const argument of help.visibleArguments(command))
    addRow("", argument.name(), help.argumentDescription(argument));
  for (const option of command.options.filter(({ hidden }) => !hidden)) {
    addRow(option.helpGroupHeading ?? "", option.flags, help.optionDescription(option));
  }
  return groups;
}

function nameOf(command: Command): string {
  return command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function asText(text: string): string {
  return text.replace(/[|<*_]/g, "\\$&");
}
