/** How chat templates write a call, which a server passes on as text when no tool was declared. */
const MARKUP = /^(?:<tool_calls?>|<function[=_ ]|\[TOOL_CALLS\]|<\|python_tag\|>|<\|(?:start|channel)\|>.*\bto=)/;
const NAME_AND_ARGUMENTS =
  /^\[?\s*\{\s*(?:"(?:type|id)":\s*"[^"]*",\s*)*"name":\s*"[^"]*",\s*"(?:arguments|parameters)":/;
const JSON_OBJECT = /^\[?\s*\{\s*"/;

interface Clues {
  /** JSON was asked for, so an object is likely to be the answer. */
  wantsJson: boolean;
  /** The provider took it for a call that failed. It says so of plain code too. */
  isSuspect: boolean;
}

/** Whether a reply is a call of a tool, which would otherwise be read as source code without a fence. */
export function isToolCall(reply: string, { wantsJson, isSuspect }: Clues): boolean {
  const text = reply.trimStart();
  if (MARKUP.test(text)) return true;
  if (NAME_AND_ARGUMENTS.test(text)) return isSuspect || !wantsJson;
  return isSuspect && !wantsJson && JSON_OBJECT.test(text);
}
