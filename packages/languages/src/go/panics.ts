import { anyOf, type Frame, type PrintedError } from "@reflexion/core";
import { type Section, sectionsOf, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";

/** The runtime's own words, then those of servers and frameworks that recover a panic and print it. */
const PANIC = anyOf(
  /^(?:panic|fatal error): (.*)$/,
  /^(?=\S)(?:.*\b)?(?:panic serving \S+|[Cc]aught panic|[Pp]anic recovered|[Rr]ecovered from panic|Observed a panic(?: in reconciler)?):(?: (.*))?$/,
  /^(?!runtime error: )\S.*?(?:\b(?:panic|PANIC|[Rr]ecovered): (.+)|(runtime error: [^,"]+))/,
);

const ENDS_PANIC = /^(?:FAIL|ok |exit status|=== |--- )/;

const CALL_PLACE = /^\s*(\S.*\.(?:go|s)):(\d+)(?: \+0x.*| fp=.*| \(0x\w+\))?$/;

export function readPanics(output: readonly string[]): PrintedError[] {
  // A panic that is raised again is printed again, indented, unless pasting has lost that.
  const lines = output.map((line, index) => (output[index - 1]?.endsWith(" [recovered]") ? `\t${line.trim()}` : line));
  // A line that only speaks of a panic has no stack under it.
  const isPanic = ({ header, body }: Section) => header[1] !== undefined || body.some((line) => CALL_PLACE.test(line));
  return sectionsOf(lines, PANIC, ENDS_PANIC)
    .filter(isPanic)
    .map((section) => {
      const above = lines[section.index - 1] ?? "";
      const test = /^\s*--- FAIL: (\S+)/.exec(above)?.[1] ?? null;
      const said = section.header.slice(1).find(Boolean) ?? section.body.find(Boolean) ?? "";
      const message = said.replace(/ \[recovered.*\]$|(?<=^"(.*)") \(.*\)$/, "").replace(/^"(.*)"$/, "$1");
      const output = test ? `${above}\n${textOf(section)}` : textOf(section);
      return { type: "panic", message, frames: readGoroutine(section.body), test, output };
    });
}

/** The first goroutine that ran the user's code. Each call is a line with its function, then one with its place. */
function readGoroutine(body: readonly string[]): Frame[] {
  const goroutines = sectionsOf(body, /(?:^|[:=] ?)goroutine \d+ /, /^(?:created by |$)/).map(
    (goroutine) => goroutine.body,
  );
  const stacks = (goroutines.length > 0 ? goroutines : [body]).map((stack) => readCalls(fromFirstPanic(stack)));
  return (stacks.find((frames) => frames.some(({ own }) => own)) ?? stacks[0] ?? []).reverse();
}

/** The calls above the earliest panic only recovered it, to print it or raise it again. */
function fromFirstPanic(stack: readonly string[]): readonly string[] {
  const first = stack.findLastIndex((line) => /^\s*(?:panic|runtime\.gopanic)\(/.test(line));
  return first < 0 ? stack : stack.slice(first + 2);
}

function readCalls(stack: readonly string[]): Frame[] {
  return stack.flatMap((line, index) => {
    const [, file, number] = CALL_PLACE.exec(line) ?? [];
    const name = /\.(\w+)(?:\[\.\.\.\])?\([^()]*\)$/.exec(stack[index - 1] ?? "")?.[1];
    if (!file) return [];
    // A program built with -trimpath names the standard library's files from its root.
    const isStandard = /^(?:runtime|testing|reflect|sync|net\/http)\//.test(file);
    return [{ ...frameAt(file, number), function: name, ...(isStandard && { own: false }) }];
  });
}
