import { commandLine } from "@reflexion/core";
import type { AgentName } from "../names.ts";
import { type Draft, unparsable } from "./draft.ts";
import { valueAt, withoutValue, withValue } from "./json.ts";
import type { Layout } from "./layouts.ts";

type Hooks = Layout["hooks"];
type Group = { hooks?: ({ command?: unknown } | null)[] } | null;

const OUR_COMMAND = /\breflexion(?:\.js|-vault)?['"]? hook \w+$/;

/** With no launcher, ours are taken out. One that is there keeps its place, and any time limit that the user gave it. */
export function setHooks(draft: Draft, hooks: Hooks, agent: AgentName, launcher?: readonly string[]): boolean {
  const { file, events, matcher, timeout } = hooks;
  const command = launcher && commandLine([...launcher, "hook", agent]);
  let text = draft.read(file);
  for (const event of events) {
    const found = oursIn(text, hooks, event);
    const kept = command ? found.shift() : undefined;
    for (const { path, isAlone } of found.reverse()) text = withoutValue(text, isAlone ? path.slice(0, -2) : path);
    if (kept && kept.command !== command) text = withValue(text, [...kept.path, "command"], command);
    if (command && !kept) {
      text = withValue(text, ["hooks", event, -1], { matcher, hooks: [{ type: "command", command, timeout }] });
    }
  }
  return draft.write(file, text);
}

/** The command of our hook, if the file has it. */
export function hookCommand(draft: Draft, hooks: Hooks): string | undefined {
  return hooks.events.flatMap((event) => oursIn(draft.read(hooks.file), hooks, event))[0]?.command;
}

function oursIn(text: string, hooks: Hooks, event: string) {
  const groups = valueAt(text, ["hooks", event], hooks) ?? [];
  if (!Array.isArray(groups)) throw unparsable(hooks.file, `hooks.${event} is not a list`);
  return groups.flatMap((group: Group, place) => {
    const handlers = Array.isArray(group?.hooks) ? group.hooks : [];
    return handlers.flatMap((handler, index) => {
      const command = String(handler?.command);
      const path = ["hooks", event, place, "hooks", index];
      return OUR_COMMAND.test(command) ? [{ command, path, isAlone: handlers.length === 1 }] : [];
    });
  });
}
