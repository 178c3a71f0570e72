import type { Slot } from "@reflexion/core";
import * as z from "zod";

/** Raise it when a stored rule would mean something else. Rules of another version are passed over. */
export const RULES_VERSION = 1;

const StoredImport = z.object({ module: z.string(), member: z.string().optional(), alias: z.string().optional() });

const StoredReference = z.object({ path: z.array(z.string()).min(1), via: StoredImport.optional() });

/**
 * Code to write: text, what a hole matched, and names.
 * A `tight` hole stands where an operator would need brackets; one that `sheds` is in a list, where none does.
 */
export const Template = z.array(
  z.union([
    z.string(),
    z.object({ hole: z.string(), tight: z.boolean().optional(), sheds: z.boolean().optional() }),
    StoredReference,
  ]),
);
export type Template = z.infer<typeof Template>;

const StoredSlot = z.enum(["statement", "keyword", "value", "other"]);

/** Matches a run of sibling nodes. The edits are part of the pattern, so all around them keeps its text and layout. */
export type Pattern =
  /** A name or a literal; a `token` is the language's own punctuation or keyword. */
  | { is: "word" | "token"; text: string }
  | { is: "symbol"; path: string[] }
  /** With no `children`, any node of the kind. */
  | { is: "node"; kind: string; children?: Pattern[] }
  | { is: "any"; hole?: string; slot?: Slot; like?: Pattern }
  /** Any number of nodes. */
  | { is: "rest"; hole?: string }
  /** The text of a string, in which `from` becomes `to`. An empty `from` is the string's start or end. */
  | { is: "respell"; from: string; to: string; at?: "start" | "end" }
  | Splice;

/** Replaces what `of` matches. It inserts if `of` is empty, and deletes if `into` is. */
export interface Splice {
  is: "splice";
  of: Pattern[];
  into: Template;
  /** The new code is an operator, so it may need brackets. */
  loose?: boolean;
  /** The neighbour that inserted code clings to. */
  side?: "left" | "right";
  /** Inserted code is part of its neighbour, not one more item or statement. */
  inline?: boolean;
}

const Patterns: z.ZodType<Pattern[]> = z.lazy(() => z.array(Pattern));
const Pattern: z.ZodType<Pattern> = z.lazy(() =>
  z.discriminatedUnion("is", [
    z.object({ is: z.enum(["word", "token"]), text: z.string() }),
    z.object({ is: z.literal("symbol"), path: StoredReference.shape.path }),
    z.object({ is: z.literal("node"), kind: z.string(), children: Patterns.optional() }),
    z.object({
      is: z.literal("any"),
      hole: z.string().optional(),
      slot: StoredSlot.optional(),
      like: Pattern.optional(),
    }),
    z.object({ is: z.literal("rest"), hole: z.string().optional() }),
    z.object({ is: z.literal("respell"), from: z.string(), to: z.string(), at: z.enum(["start", "end"]).optional() }),
    z.object({
      is: z.literal("splice"),
      of: Patterns,
      into: Template,
      loose: z.boolean().optional(),
      side: z.enum(["left", "right"]).optional(),
      inline: z.boolean().optional(),
    }),
  ]),
);

/** How a statement is tied to a failure, closest first. */
export const Tie = z.enum(["blamed", "quoted", "declaration", "caller", "enclosing", "mention"]);
export type Tie = z.infer<typeof Tie>;

/** What a file must gain near its top: imports that no name asks for, such as a trait's, and definitions. */
export const Preamble = z.object({ imports: z.array(StoredImport), statements: z.array(Template) });
export type Preamble = z.infer<typeof Preamble>;

const common = {
  dialect: z.string(),
  /** Its place on the ladder: 0 is closest to the teacher's code. */
  rung: z.number(),
  /** A word of the teacher's failure, for which a word of another failure may stand. */
  told: z.string().optional(),
};

export const Rule = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("edit"), pattern: Patterns, needs: Preamble, tie: Tie, ...common }),
  /** A name, with all under it, now lives elsewhere. With no `to`, its import goes. */
  z.object({ kind: z.literal("move"), from: StoredReference.shape.path, to: StoredReference.optional(), ...common }),
  /** The blamed file lacks something. `name` is what the failure says is missing, where it says so. */
  z.object({ kind: z.literal("add"), name: z.string().optional(), needs: Preamble, ...common }),
]);
export type Rule = z.infer<typeof Rule>;
export type RuleOf<Kind extends Rule["kind"]> = Extract<Rule, { kind: Kind }>;

/** The patterns and all those inside them. */
export function partsOf(patterns: readonly Pattern[]): Pattern[] {
  return patterns.flatMap((pattern) => [pattern, ...partsOf(innerOf(pattern))]);
}

function innerOf(pattern: Pattern): Pattern[] {
  if (pattern.is === "node") return pattern.children ?? [];
  if (pattern.is === "any") return pattern.like ? [pattern.like] : [];
  return pattern.is === "splice" ? pattern.of : [];
}
