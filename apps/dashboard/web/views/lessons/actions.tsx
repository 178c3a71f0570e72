import type { ShownLesson } from "@reflexion/core";
import { navigate } from "wouter/use-browser-location";
import { request } from "../../api/client.ts";
import { Confirmed } from "../../parts/confirmed.tsx";
import { lastAddressOf, returnToPlace } from "../../shell/place.ts";
import { saveDraft } from "./draft.ts";
import { EditButton } from "./edit.tsx";
import { ExportButton } from "./export.tsx";
import type { Forgotten } from "./forgotten.tsx";
import { Preview } from "./preview.tsx";
import { pathOf } from "./standing.ts";

export function LessonActions({ lesson, onChange }: { lesson: ShownLesson; onChange(): void }) {
  const canBeTrusted = !lesson.trusted || lesson.retired;

  async function setTrust(): Promise<void> {
    await request(`${pathOf(lesson)}/${canBeTrusted ? "trust" : "untrust"}`, { method: "POST" });
    onChange();
  }
  async function forget(): Promise<void> {
    const forgotten = await request<Forgotten>(pathOf(lesson), { method: "DELETE" });
    saveDraft(lesson.id, undefined);
    navigate(lastAddressOf("/lessons"), { replace: true, state: { forgotten } });
    returnToPlace();
  }

  return (
    <>
      <EditButton lesson={lesson} onChange={onChange} />
      {canBeTrusted ? (
        <Confirmed label="Trust" title="Trust this lesson?" confirm="Trust it" onConfirm={setTrust}>
          <WhatTrustAllows lesson={lesson} />
        </Confirmed>
      ) : (
        <Confirmed label="Withdraw trust" title="Withdraw your trust?" confirm="Withdraw it" onConfirm={setTrust}>
          <p>
            It stays as advice, and is not replayed until you trust it again. No import or passing check undoes that.
          </p>
        </Confirmed>
      )}
      <ExportButton lesson={lesson} label="Export" />
      <Confirmed label="Forget" title="Forget this lesson?" confirm="Forget it" tone="bad" onConfirm={forget}>
        <p>It is erased, with the record of its failure. This cannot be undone, but a copy can be imported again.</p>
        <div className="stack start">
          <ExportButton lesson={lesson} label={lesson.private ? "Export a private copy" : "Export a copy"} isBackup />
        </div>
      </Confirmed>
    </>
  );
}

function WhatTrustAllows({ lesson }: { lesson: ShownLesson }) {
  if (lesson.preview.length === 0) return <p>It has no rewrite to run, so it stays advice, marked as trusted.</p>;
  return (
    <>
      <p>These edits may then be made in your code, and run by your check.</p>
      <Preview lesson={lesson} />
    </>
  );
}
