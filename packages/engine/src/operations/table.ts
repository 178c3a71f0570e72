import type { Context } from "../context.ts";

type Method<Operation> = Operation extends (context: Context, ...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : never;

/** Every operation as a method that loads its code when it is first called, so a command pays only for what it uses. */
export function operationsOf(context: Context) {
  function late<Name extends string, Module extends Record<Name, (context: Context, ...args: never[]) => unknown>>(
    load: () => Promise<Module>,
    ...names: Name[]
  ) {
    const methodOf =
      (name: Name) =>
      async (...args: never[]) =>
        (await load())[name](context, ...args);
    return Object.fromEntries(names.map((name) => [name, methodOf(name)])) as { [Key in Name]: Method<Module[Key]> };
  }
  return {
    ...late(() => import("./solve.ts"), "run", "fix", "resume"),
    ...late(() => import("./execute.ts"), "execute"),
    ...late(() => import("../check/check.ts"), "check"),
    ...late(() => import("./recall.ts"), "recall"),
    ...late(
      () => import("./lessons.ts"),
      "listLessons",
      "showLesson",
      "listFailures",
      "showFailure",
      "filters",
      "stats",
    ),
    ...late(() => import("./curate.ts"), "addLesson", "editLesson", "restoreLesson", "forgetLesson"),
    ...late(() => import("./curate.ts"), "trustLesson", "untrustLesson"),
    ...late(() => import("./transfer.ts"), "exportLessons", "exportFor", "importLessons"),
    ...late(() => import("./history.ts"), "listRuns", "showRun", "runEvents", "applyRun", "patchOfRun", "undo"),
    ...late(() => import("../runs/prune.ts"), "pruneRuns"),
    ...late(() => import("@reflexion/settings/describe-teams"), "describeTeams"),
    ...late(() => import("./doctor.ts"), "doctor"),
  };
}
