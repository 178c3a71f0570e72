import { FailureStatus, LanguageName, Origin, Trust } from "@reflexion/core";
import type { Command } from "commander";
import { each, type ListFlags, withJson, withPaging } from "../arguments.ts";
import { answer } from "../session.ts";
import { tell } from "../terminal/streams.ts";
import { onStdout } from "../terminal/style.ts";
import { LESSON_FILE, LOG, readInput } from "../vault/input.ts";

const ID = "a lesson's id, or the start of one";

const oneOf = (names: readonly string[]) => `${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;

const lists = () => import("../vault/lists.ts");
const details = () => import("../vault/details.ts");
const reports = () => import("../vault/reports.ts");

export function addVaultCommands(program: Command): void {
  withJson(program.command("recall").description("diagnose error text, and find what fixed it before"))
    .argument("[file]", "a log; standard input by default")
    .option("--project <name>", "answer as in this project, and not the current folder's")
    .action(async (file: string | undefined, flags) => {
      const log = await readInput(file, LOG);
      const render = flags.json ? undefined : await import("../terminal/matches.ts");
      await answer(
        flags,
        (reflexion) => reflexion.recall(log, flags),
        (recalled) => render?.renderRecalled(recalled, onStdout) ?? "",
      );
    });

  const vault = program.command("vault").description("the lessons, and the failures that were met");
  addListing(vault);
  addReading(vault);
  addCuration(vault);
  addReview(vault);
  addTransfer(vault);
}

function withFilters(command: Command): Command {
  return withPaging(command)
    .option("--language <name>", oneOf(LanguageName.options))
    .option("--category <name>", "such as import, name, type or shape")
    .option("--project <name>", "a project's name or id")
    .option("--origin <name>", oneOf(Origin.options));
}

function withLessonFilters(command: Command): Command {
  return withFilters(command).option("--trust <name>", oneOf(Trust.options));
}

function addListing(vault: Command): void {
  async function listLessons(query: ListFlags & { q?: string }): Promise<void> {
    const { renderLessons } = await lists();
    await answer(
      query,
      (reflexion) => reflexion.listLessons(query),
      (list) => renderLessons(list, query),
    );
  }

  withLessonFilters(vault.command("list").description("list lessons, newest first")).action(listLessons);

  withLessonFilters(
    vault.command("search").description("find lessons by a name, an error or a question in plain words"),
  )
    .argument("<words...>", "any text")
    // An error message may well start with a dash.
    .allowUnknownOption()
    .action((words: string[], flags: ListFlags) => listLessons({ ...flags, q: words.join(" ") }));

  withFilters(vault.command("failures").description("list the failures that were met, with their diagnoses"))
    .argument("[words...]", "only those that hold these words")
    .option("--status <name>", oneOf(FailureStatus.options))
    .action(async (words: string[], flags: ListFlags) => {
      const query = { ...flags, q: words.join(" ") };
      const { renderFailures } = await lists();
      await answer(
        flags,
        (reflexion) => reflexion.listFailures(query),
        (list) => renderFailures(list, query),
      );
    });
}

function addReading(vault: Command): void {
  withJson(vault.command("show").description("a lesson in full, with its record").argument("<id>", ID)).action(
    async (id: string, flags) => {
      await answer(flags, (reflexion) => reflexion.showLesson(id), (await details()).renderLesson);
    },
  );

  withJson(vault.command("stats").description("fix rates by category, and what the vault holds")).action(
    async (flags) => {
      await answer(flags, (reflexion) => reflexion.stats(), (await reports()).renderStats);
    },
  );
}

function withWords(command: Command): Command {
  return withJson(command)
    .option("--advice <text>", "what to do about the error")
    .option("--cause <text>", "why it happens")
    .option("--related <name>", "a skill's name or a link; may be repeated", each);
}

function addCuration(vault: Command): void {
  withWords(vault.command("add").description("add a lesson of your own, as advice"))
    .argument("[file]", "the error text; standard input by default")
    .option("--output <text>", "the error text itself, in place of a file")
    .option("--diff <file>", "a unified diff of the fix")
    .action(async (file: string | undefined, flags) => {
      const lesson = await (await import("../vault/words.ts")).newLesson(file, flags);
      await answer(flags, (reflexion) => reflexion.addLesson(lesson), (await reports()).renderAdded);
    });

  withWords(vault.command("edit").description("change a lesson's words").argument("<id>", ID)).action(
    async (id: string, flags) => {
      const edit = (await import("../vault/words.ts")).lessonEdit(id, flags);
      await answer(flags, (reflexion) => reflexion.editLesson(id, edit), (await details()).renderLesson);
    },
  );

  withJson(vault.command("restore").description("take back a lesson's last edit").argument("<id>", ID)).action(
    async (id: string, flags) => {
      await answer(flags, (reflexion) => reflexion.restoreLesson(id), (await details()).renderLesson);
    },
  );
}

function addReview(vault: Command): void {
  withJson(vault.command("trust").description("let a lesson be replayed, or bring back a retired one"))
    .argument("<id>", ID)
    .action(async (id: string, flags) => {
      await answer(flags, (reflexion) => reflexion.trustLesson(id), (await reports()).renderTrusted);
    });

  withJson(vault.command("untrust").description("stop a lesson from being replayed, and keep it as advice"))
    .argument("<id>", ID)
    .action(async (id: string, flags) => {
      await answer(flags, (reflexion) => reflexion.untrustLesson(id), (await reports()).renderUntrusted);
    });

  withJson(vault.command("forget").description("erase a lesson, and what the history quotes of it"))
    .argument("<id>", ID)
    .action(async (id: string, flags) => {
      await answer(flags, (reflexion) => reflexion.forgetLesson(id), (await reports()).renderForgotten);
    });
}

function addTransfer(vault: Command): void {
  withJson(vault.command("export").description("write lessons to standard output, with no secrets or home paths"))
    .argument("[ids...]", "by default, all but the starters and the retired")
    .option("--project <name>", "only those that this project taught")
    .option("--include-private", "those of private projects too")
    .action(async (ids: string[], flags) => {
      const options = { ...flags, ids: ids.length > 0 ? ids : undefined };
      const exported = await answer(
        flags,
        (reflexion) => reflexion.exportLessons(options),
        ({ text }) => text,
      );
      tell((await reports()).exportNote(exported));
    });

  withJson(vault.command("import").description("add the lessons in a file, all or none"))
    .argument("<file>", "JSON Lines; - for standard input")
    .option("--trust", "let their rewrites be replayed")
    .action(async (file: string, flags) => {
      const bytes = await readInput(file, LESSON_FILE);
      await answer(flags, (reflexion) => reflexion.importLessons(bytes, flags), (await reports()).renderImported);
    });
}
