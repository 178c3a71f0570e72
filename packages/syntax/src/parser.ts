import { createRequire } from "node:module";
import type * as AstGrep from "@ast-grep/napi";
import { dialects } from "./dialects.ts";

let astGrep: typeof AstGrep | undefined;

/** The parsers are native code, so they are loaded when the first file is read. */
export function parse(grammar: string, text: string): AstGrep.SgNode {
  astGrep ??= loadParsers();
  return astGrep.parse(grammar, text).root();
}

/** For a caller that has time to spare now, and will read files soon. */
export function warmUpParsers(): void {
  astGrep ??= loadParsers();
}

function loadParsers(): typeof AstGrep {
  const load = createRequire(import.meta.url);
  const library: typeof AstGrep = load("@ast-grep/napi");
  const grammars = dialects.flatMap(({ name, grammarPackage }) =>
    grammarPackage ? [[name, load(grammarPackage)]] : [],
  );
  library.registerDynamicLanguage(Object.fromEntries(grammars));
  return library;
}
