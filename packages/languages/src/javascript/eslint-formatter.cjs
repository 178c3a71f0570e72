// An ESLint formatter that prints each problem on a line, with its offsets as they are in text with LF and no BOM.

module.exports = (results) => results.flatMap(linesOf).join("\n");

function linesOf({ filePath, messages, source = "" }) {
  const text = source.replace(/^\uFEFF/, "");
  const plain = (offset) => text.slice(0, Math.max(0, offset)).replaceAll("\r\n", "\n").length;
  const editOf = ({ range, text }) => ({
    start: plain(range[0]),
    end: plain(range[1]),
    text: text.replaceAll("\r\n", "\n"),
  });
  return messages.map(({ ruleId, message, line, column, fix, suggestions = [] }) =>
    JSON.stringify({
      file: filePath,
      rule: ruleId,
      message,
      line,
      column,
      fix: fix && editOf(fix),
      suggestions: suggestions.map((suggestion) => ({ description: suggestion.desc, ...editOf(suggestion.fix) })),
    }),
  );
}
