import type { ChildProcess } from "node:child_process";
import type { Execution } from "@reflexion/core";
import { BoundedText } from "./bounded-text.ts";

/** Reads both of a child's streams in bounded memory. Returns the function that gives what they held. */
export function capture(
  child: ChildProcess,
  keep: number,
  onText: (text: string) => void,
): () => Pick<Execution, "stdout" | "stderr" | "output"> {
  const [stdout, stderr, output] = [new BoundedText(keep), new BoundedText(keep), new BoundedText(keep)];
  const collect = (own: BoundedText) => (text: string) => {
    own.add(text);
    output.add(text);
    onText(text);
  };
  child.stdout?.setEncoding("utf8").on("data", collect(stdout));
  child.stderr?.setEncoding("utf8").on("data", collect(stderr));
  return () => ({ stdout: String(stdout), stderr: String(stderr), output: String(output) });
}
