import type { LibraryQuestion, LibraryReader, Parse, Site } from "@reflexion/core";
import { declarationsOf } from "./declarations.ts";
import { planForMember } from "./members.ts";
import { type Plan, planForName } from "./names.ts";
import { NODE, packageOf } from "./package.ts";
import { GLOBAL, survey } from "./survey.ts";
import type { Subject } from "./things.ts";

type Opened = Pick<Subject, "library" | "declarations">;
type Open = (module: string) => Opened | undefined;

const MOST_PACKAGES = 12;
const BUILT_INS: Opened = {
  library: { name: NODE, modules: new Map(), declarationFiles: [], changeLogs: [] },
  declarations: () => [],
};

/**
 * Reads a package's manifest and type declarations here, and loads its code only in the sandbox. An answer rests on
 * Node and on a separate package of types too, so none is kept between runs.
 */
export const reader: LibraryReader = {
  edition: "",
  async ask(questions, workshop, parse) {
    const open = opener(workshop.site, parse);
    const planned = questions.map((question) => planFor(question, open));
    const plans = planned.flatMap((each) => each?.plan ?? []);
    const [modules, globals] = [plans.flatMap((plan) => plan.modules), plans.flatMap((plan) => plan.globals)];
    const surveyed = await survey(modules, globals, workshop);
    return planned.map((each) => {
      const answer = each?.plan.answer(surveyed);
      return each && answer && { ...answer, library: { name: each.library.name, version: null } };
    });
  },
};

function opener({ directory }: Site, parse: Parse): Open {
  const opened = new Map<string, Opened | undefined>([[GLOBAL, BUILT_INS]]);
  return (module) => {
    const library = opened.has(module) ? undefined : packageOf(module, directory);
    if (library) opened.set(module, { library, declarations: declarationsOf(library, parse) });
    return opened.get(module);
  };
}

function planFor(question: LibraryQuestion, open: Open): (Opened & { plan: Plan }) | undefined {
  for (const holder of holdersOf(question)) {
    const opened = open(holder[0] ?? (question.kind === "module" ? question.name : ""));
    if (!opened) continue;
    const isOfValue = holder[0] !== GLOBAL && (question.kind === "attribute" || question.kind === "keyword");
    const plan = (isOfValue ? planForMember : planForName)({ ...opened, question, holder });
    if (plan) return { ...opened, plan };
  }
  return undefined;
}

/** Where the code does not show the holder, it is a built-in, or a type of some package that the project imports. */
function holdersOf({ kind, holders, clues }: LibraryQuestion): string[][] {
  if (holders.length > 0 || !clues) return holders;
  if (kind === "attribute" && clues.holder && clues.holder in globalThis) return [[GLOBAL, clues.holder]];
  return clues.imported.slice(0, MOST_PACKAGES).map((module) => [module.replace(/^node:/, "")]);
}
