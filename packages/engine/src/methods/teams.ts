import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { RoleSummary, TeamList, TeamSummary } from "../team/describe.ts";

export function teamMethods(context: Context) {
  const describe = () => import("../team/describe.ts");
  return { teams: late(context, describe, (module) => module.describeTeams) };
}
