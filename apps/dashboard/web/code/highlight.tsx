import { type ParseOptions, parse } from "sugar-high/core";
import * as go from "sugar-high/lang/go";
import * as json from "sugar-high/lang/json";
import * as python from "sugar-high/lang/python";
import * as rust from "sugar-high/lang/rust";
import * as typescript from "sugar-high/lang/typescript";

/** By a language's name, or a file's extension. */
const GRAMMARS: [names: RegExp, grammar: ParseOptions][] = [
  [/^(?:python|pyi?)$/, python],
  [/^(?:javascript|typescript|[cm]?[jt]sx?)$/, typescript],
  [/^go$/, go],
  [/^(?:rust|rs)$/, rust],
  [/^json$/, json],
];

/** Longer lines are generated or minified, and not worth the time. */
const LONGEST_COLOURED = 500;

/** A range of characters, its end excluded. */
export type Span = readonly [start: number, end: number];

interface LineProps {
  text: string;
  /** A language or a path. */
  syntax: string;
  marked?: Span;
}

/** One line of code in colour. Lines are read one by one, since a diff's hunks begin in the middle of things. */
export function Highlighted({ text, syntax, marked = [0, 0] }: LineProps) {
  const tokens = tokensOf(text, syntax);
  const between = (start: number, end: number) =>
    tokens.map(({ type, value, at }) => {
      const piece = value.slice(Math.max(0, start - at), Math.max(0, end - at));
      return (
        piece && (
          <span key={at} className={`token-${type}`}>
            {piece}
          </span>
        )
      );
    });
  const [start, end] = marked;
  return (
    <>
      {between(0, start)}
      {start < end && <mark>{between(start, end)}</mark>}
      {between(end, text.length)}
    </>
  );
}

function tokensOf(text: string, syntax: string) {
  const name = syntax.split(".").at(-1) ?? "";
  const grammar = GRAMMARS.find(([names]) => names.test(name))?.[1];
  const plain = [{ type: "identifier", value: text, at: 0 }];
  if (!grammar || text.length > LONGEST_COLOURED) return plain;
  let length = 0;
  const tokens = (parse(text, grammar).lines[0]?.tokens ?? []).map((token) => {
    const at = length;
    length += token.value.length;
    return { ...token, at };
  });
  // Colour is never worth a lost character.
  return length === text.length ? tokens : plain;
}
