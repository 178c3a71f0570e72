const COMMENT = /^(?:#|\/\/|\/\*|\{\/\*|<!--)\s*(.*)$/;

/** What a comment says when it stands in for code. A bare `...` is not among them: it is Python. */
const STANDS_FOR_CODE = [
  /^[([]?(?:\.\.\.|…)/,
  /^[([]?(?:the )?(?:rest|remainder) of (?:the |your )?(?:\w+ )?(?:code|file|function|class|implementation|module)/i,
  /^[([]?(?:keep )?(?:existing|previous|other|remaining) (?:code|methods|functions|imports)\W*(?:$|here|unchanged|remain|stay|go)/i,
  /^(?:todo:? )?(?:your|add|insert|write) (?:\w+ )?(?:code|implementation|logic) here/i,
];

/** A new line that stands in for code which the reply left out. */
export function placeholderIn(text: string, before = ""): string | undefined {
  const old = new Set(before.split("\n").map((line) => line.trim()));
  const added = text.split("\n").map((line) => line.trim());
  return added.find((line) => !old.has(line) && isPlaceholder(line));
}

function isPlaceholder(line: string): boolean {
  if (line.startsWith("⋮ lines")) return true;
  const comment = COMMENT.exec(line.slice(0, 200))?.[1];
  return comment !== undefined && STANDS_FOR_CODE.some((pattern) => pattern.test(comment));
}
