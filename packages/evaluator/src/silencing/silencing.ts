import { distinctFailures, type Failure, type Language, type Revision } from "@reflexion/core";
import { type Edit, editsIn } from "../edits.ts";
import { changedExpectation } from "../protection/expectations.ts";
import { rolesOf } from "../statements.ts";
import { catchAll } from "./catch-all.ts";
import { addsWork, deletion } from "./deletion.ts";
import { hardCoded } from "./hard-coded.ts";
import { isRemoved, type Site, sitesOf } from "./sites.ts";
import { suppression } from "./suppression.ts";

/** How this change hides the failure instead of curing it, or undefined if it may be an honest fix. */
export function silencedError(failure: Failure, change: Revision, languages: readonly Language[]): string | undefined {
  return silencedBy(editsIn(change, languages), [failure]);
}

export function silencedBy(edits: readonly Edit[], failures: readonly Failure[]): string | undefined {
  const doesWork = edits.some(addsWork);
  // One cause may fail 500 tests and be mended in 500 files.
  const causes = distinctFailures(failures);
  function atItsSites(failure: Failure): string | undefined {
    const sites = sitesOf(failure, edits);
    return (
      changedAssertion(sites, failure) ?? catchAll(sites, failure) ?? (doesWork ? undefined : deletion(sites, failure))
    );
  }
  return (
    edits.map((edit) => suppression(edit, causes)).find(Boolean) ??
    failures.map(atItsSites).find(Boolean) ??
    hardCoded(edits, failures)
  );
}

/** With no runner, the assertions of the script that was run are the check, whatever the file is called. */
function changedAssertion(sites: readonly Site[], failure: Failure): string | undefined {
  if (failure.test !== null) return undefined;
  const script = failure.frames.find((frame) => frame.own)?.file;
  const inScript = sites.filter(({ edit }) => edit.path === script);
  const hasFailed = failure.type === "AssertionError" || failure.category === "logic";
  const isRewritten = (site: Site) => site.isBlamed && isRemoved(site) && rolesOf(site.statement).includes("assertion");
  if (hasFailed && inScript.some(isRewritten))
    return `The change alters or removes an assertion of ${script}, which is the check.`;
  return inScript[0] && changedExpectation(inScript[0].edit);
}
