const OPEN = "<think>";
const CLOSE = "</think>";
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;

/**
 * An answer without the `<think>` block that some models put first. A draft in there is not the answer.
 * A tag in the answer's own code or prose is text like any other.
 */
export function withoutReasoning(reply: string): string {
  const text = reply.trimStart();
  if (text.startsWith(OPEN)) return afterBlock(text.slice(OPEN.length));
  // Some chat templates open the block themselves, so only its end is in the reply.
  const end = closingTags(text).find(({ isInCode, startsLine }) => startsLine && !isInCode);
  if (!end || /^<think>/m.test(text.slice(0, end.at)) || isInString(text.slice(0, end.at))) return reply;
  return text.slice(end.at + CLOSE.length).trimStart();
}

function afterBlock(text: string): string {
  const tags = closingTags(text).filter(({ isQuoted }) => !isQuoted);
  // A draft may leave its fence open. With no end at all, the reply was cut off while it reasoned.
  const end = tags.find(({ isInCode }) => !isInCode) ?? tags[0];
  return end ? text.slice(end.at + CLOSE.length).trimStart() : "";
}

function closingTags(text: string) {
  const tags = [];
  let block: string | undefined;
  let offset = 0;
  for (const line of text.split("\n")) {
    for (const { index } of line.matchAll(/<\/think>/g)) {
      const isQuoted = /^(?:["']|`(?!``))/.test(line.slice(index + CLOSE.length, index + CLOSE.length + 3));
      tags.push({ at: offset + index, startsLine: index === 0, isInCode: block !== undefined, isQuoted });
    }
    block = blockAfter(line.trimEnd(), block);
    offset += line.length + 1;
  }
  return tags;
}

/** What closes the fence or the edit that is open after this line, if one is. */
function blockAfter(line: string, closer: string | undefined): string | undefined {
  if (closer)
    return line.trimStart().startsWith(closer) && /^\s*(?:[`~]+|>+ REPLACE)(?:<\/think>.*)?$/.test(line)
      ? undefined
      : closer;
  return /^[<-]{5,} SEARCH/.test(line) ? ">>>>>" : FENCE.exec(line)?.[1];
}

/** Whether code with no fence has a string of several lines open here. */
function isInString(before: string): boolean {
  return ['"""', "'''", "`"].some((quote) => before.split(quote).length % 2 === 0);
}
