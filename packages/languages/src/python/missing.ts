import type { Failure, Missing, Surplus } from "@reflexion/core";
import { missingBy, type Wording } from "../missing.ts";
import { ALIASES, REMOVED } from "./modules.ts";

const INTERPRETER: Wording[] = [
  ["module", /^No module named '(?<name>[\w.]+)'/],
  ["name", /^cannot import name '(?<name>\w+)' from '(?<holder>[\w.]+)'/],
  ["name", /^[Mm]odule ['"]?(?<holder>[\w.]+)['"]? has no attribute ['"]?(?<name>\w+)/],
  ["name", /^(?:global name|[Nn]ame) ['"](?<name>\w+)['"] is not defined/],
  ["attribute", /^(?:type object )?['"](?<holder>[\w.]+)['"] (?:object )?has no attribute ['"](?<name>\w+)/],
  [
    "keyword",
    /^(?:(?:[\w.]+\.<locals>\.)?(?:__(?:init|new)__|(?<holder>[\w.]+?)(?:\.__(?:init|new)__)?)(?:\(\))? )?got an unexpected keyword argument ['"](?<name>\w+)/,
  ],
  ["keyword", /^'(?<name>\w+)' is an invalid keyword argument for (?:(?<holder>[\w.]+)\(\))?/],
];

const CHECKERS: Wording[] = [
  ["module", /^Cannot find implementation or library stub for module named "(?<name>[\w.]+)"/],
  ["keyword", /^Unexpected keyword argument "(?<name>\w+)"(?: for "(?<holder>\w+)")?/],
  ["name", /^[Uu]ndefined (?:name|variable) [`'](?<name>\w+)/],
];

const GONE =
  /(?:is|are|was|were|has been|have been)(?: now| an?)? (?:deprecated|removed|renamed|moved|no longer)|(?:will|to) be (?:deprecated|removed|renamed)/
    .source;
const OLD = /[`'"]*(?<name>[A-Za-z_][\w.:]*\w|[A-Za-z])(?:\([^()]*\)|=\w*)?[`'"]*/.source;
const ARGUMENT = "(?:keyword argument|keyword|argument|parameter|kwarg|option)";
const OF_CALLABLE = /(?: (?:to|of|in|for) [`'"]*(?<holder>[\w.]+)(?:\(\))?[`'"]*)?/.source;

/** The words are the library's own, so the old name is known by where it stands in the sentence. */
const LIBRARIES: Wording[] = [
  ["keyword", new RegExp(`^(?:[Tt]he |Passing (?:the )?)?${OLD} ${ARGUMENT}${OF_CALLABLE} (?:${GONE})`)],
  ["keyword", new RegExp(`^(?:[Tt]he )?${ARGUMENT} ${OLD}${OF_CALLABLE} (?:${GONE})`, "i")],
  ["module", new RegExp(`^(?:[Tt]he )?${OLD} (?:module|package|namespace) (?:${GONE})`)],
  ["module", new RegExp(`^(?:[Tt]he )?(?:[Mm]odule|[Pp]ackage) ${OLD} (?:${GONE})`)],
  ["attribute", new RegExp(`^(?:[Tt]he )?${OLD} (?:method|attribute|property) (?:${GONE})`)],
  ["name", /^Please (?:import|use) `(?<name>\w+)` from the `[\w.]+` namespace[;,] the `(?<holder>[\w.]+)` namespace/],
  ["name", /^Importing ['`](?<name>\w+)['`] from ['`](?<holder>[\w.]+)['`] is deprecated/],
  [
    "name",
    new RegExp(
      `^(?:[Tt]he |Function |Class |Pydantic V1 style )?[\`]?@?${OLD}(?: function| class| alias| decorator| constant| validators)? (?:${GONE})`,
    ),
  ],
];

const SURPLUS =
  /^(?<holder>[\w.]+?)(?:\.__(?:init|new)__)?\(\) takes (?:from \d+ to )?(?<most>\d+) positional arguments? but (?<given>\d+) /;

export function surplusIn({ message }: Pick<Failure, "message">): Surplus | undefined {
  const { holder, most, given } = SURPLUS.exec(message)?.groups ?? {};
  return holder ? { holder, count: Number(given) - Number(most) } : undefined;
}

export function missingIn({ type, message }: Pick<Failure, "type" | "message">): Missing | undefined {
  if (/^(?:AssertionError|Failed|KeyError)$/.test(type)) return undefined;
  const plain = missingBy([...INTERPRETER, ...CHECKERS], message);
  if (plain) return plain;
  const said = missingBy(LIBRARIES, message);
  if (!said || said.kind === "module" || said.holder) return said;
  if (/[.:]/.test(said.name)) return member(said);
  // An unquoted plain word is the subject of a sentence, as in "Support was removed".
  const isCode = /[_\d]|[a-z][A-Z]/.test(said.name) || new RegExp(`[\`'"@]${said.name}|${said.name}\\(`).test(message);
  if (said.kind !== "name") return isCode || said.kind === "keyword" ? said : undefined;
  if (REMOVED.has(said.name) && type.endsWith("Warning")) return { kind: "module", name: said.name };
  return isCode ? bare(said.name, type) : undefined;
}

/** `np.Infinity`, `DataFrame.applymap`, or `pydantic.utils:deep_update`. */
function member({ kind, name: path }: Missing): Missing {
  const [first = "", ...rest] = path.split(/[.:]/);
  const name = rest.pop() ?? first;
  const holder = [ALIASES.get(first) ?? first, ...rest].join(".");
  if (kind === "keyword") return { kind, name, holder };
  return { kind: /(?:^|\.)(?:[A-Z][a-z]\w*|ndarray)$/.test(holder) ? "attribute" : "name", name, holder };
}

/** With the name alone to go by, the error's type says how it was used. */
function bare(name: string, type: string): Missing {
  const [, library] = /^(\w+)ImportError$/.exec(type) ?? [];
  if (library) return { kind: "name", name, holder: library.toLowerCase() };
  if (type === "AttributeError") return { kind: "attribute", name };
  return { kind: /(?:Type|User|Value|Argument)Error$/.test(type) ? "keyword" : "name", name };
}
