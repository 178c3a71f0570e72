import { asProblem, brokenInstall, errorMessage } from "@reflexion/core";

export interface Finding {
  name: string;
  /** `limited`: some features will not work. `broken`: hardly any will. */
  status: "ok" | "limited" | "broken";
  detail: string;
  /** How to mend it. */
  hint: string | null;
}

export type State = Omit<Finding, "name">;

export const ok = (detail: string): State => ({ status: "ok", detail, hint: null });
export const limited = (detail: string, hint: string): State => ({ status: "limited", detail, hint });

/** Whatever goes wrong while looking is the finding. */
export async function examine(name: string, look: () => State | Promise<State>): Promise<Finding> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    const problem = asProblem(error) ?? brokenInstall(error);
    return { name, status: "broken", detail: problem?.message ?? errorMessage(error), hint: problem?.hint ?? null };
  }
}
