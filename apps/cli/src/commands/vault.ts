import { headline, type Lesson } from "@reflexion/core";
import type { Command } from "commander";
import { type ListFlags, withPaging } from "../arguments.ts";
import { answer } from "../session.ts";
import { ago, pagedTable } from "../terminal/format.ts";
import { onStdout } from "../terminal/style.ts";

export function addVaultCommands(program: Command): void {
  const vault = program.command("vault").description("the lessons that confirmed fixes have taught");

  withPaging(vault.command("list").description("list lessons, newest first")).action(async (flags: ListFlags) => {
    await answer(
      flags,
      (reflexion) => reflexion.listLessons(flags),
      (list) => renderLessons(list, flags),
    );
  });
}

function renderLessons({ lessons, total }: { lessons: Lesson[]; total: number }, page: ListFlags): string {
  if (total === 0) return "No lessons yet. Each confirmed fix becomes one: reflexion fix -- npm test";
  const rows = lessons.map(({ id, createdAt, project, failure }) => [
    id,
    ago(createdAt),
    project ?? "",
    headline(failure),
  ]);
  return pagedTable(["ID", "LEARNED", "PROJECT", "FAILURE"], rows, { total, ...page }, onStdout);
}
