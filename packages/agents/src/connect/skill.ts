import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "@reflexion/files";
import type { Draft } from "./draft.ts";

export function skillFile(skills: string): string {
  return join(skills, "reflexion", "SKILL.md");
}

/** A digest beside the copy tells it from one that the user made or edited, which is `kept`. */
export function setSkill(draft: Draft, skills: string, isWanted: boolean): boolean | "kept" {
  const [file, digestFile] = [skillFile(skills), join(skills, "reflexion", ".connected")];
  const wanted = isWanted ? readFileSync(packageFile("skills", "reflexion", "SKILL.md"), "utf8") : "";
  const present = draft.read(file);
  if (present === wanted) return false;
  if (present !== "" && draft.read(digestFile) !== digestOf(present)) return "kept";
  draft.write(digestFile, wanted && digestOf(wanted));
  return draft.write(file, wanted);
}

function digestOf(text: string): string {
  return `${createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex")}\n`;
}
