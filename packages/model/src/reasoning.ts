/** An answer without the `<think>` block that some models put first. A draft in there is not the answer. */
export function withoutReasoning(text: string): string {
  const end = /^<\/think>/m.exec(text);
  if (!text.trimStart().startsWith("<think>")) {
    // Some chat templates open the block themselves, so only its end is in the reply.
    const isOrphanEnd = end && !text.slice(0, end.index).includes("<think>");
    return isOrphanEnd ? text.slice(end.index + end[0].length).trimStart() : text;
  }
  const close = text.indexOf("</think>");
  return close === -1 ? "" : text.slice(close + "</think>".length).trimStart();
}
