import type { Node, SourceFile } from "@reflexion/core";
import type { Suspect } from "../blame/suspects.ts";
import type { Difference } from "./differences.ts";

/** One file's part in a confirmed fix. */
export interface Fix {
  before: SourceFile;
  after: SourceFile;
  differences: Difference[];
  suspects: Suspect[];
  /** The failure's telling words. */
  told: ReadonlySet<string>;
  /** New statements, by the names that they declare. */
  definitions: ReadonlyMap<string, Node>;
}
