import type { ShownLesson } from "@reflexion/core";
import { ApiError, request } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { Confirmed } from "../../parts/confirmed.tsx";
import { Prose } from "../../parts/prose.tsx";
import { Trouble } from "../../parts/states.tsx";
import { type Draft, editIn, FIELDS, type Field, saveDraft, textOf, useDraft, withTyped } from "./draft.ts";
import { pathOf } from "./standing.ts";

interface EditProps {
  lesson: ShownLesson;
  onChange(): void;
}

const LABELS: Record<Field, string> = {
  cause: "Cause",
  advice: "Advice",
  related: "Related skills or links, one a line",
};

export function EditButton({ lesson, onChange }: EditProps) {
  const draft = useDraft(lesson.id);
  const discard = () => saveDraft(lesson.id, undefined);

  async function save(): Promise<void> {
    if (!draft) return;
    try {
      await request(pathOf(lesson), { method: "PATCH", body: editIn(draft) });
      discard();
    } catch (error) {
      if (error instanceof ApiError && error.code === "edit-conflict") await catchUp(lesson, draft);
      throw error;
    } finally {
      onChange();
    }
  }

  return (
    <Confirmed label="Edit" title="Edit this lesson" confirm="Save" onConfirm={save} onCancel={discard}>
      {FIELDS.map((field) => (
        <div key={field} className="stack tight">
          <label>
            <span>{LABELS[field]}</span>
            <textarea
              rows={3}
              required={field === "advice"}
              value={draft?.typed[field] ?? textOf(lesson[field])}
              onChange={({ target }) => saveDraft(lesson.id, withTyped(draft, field, target.value, lesson))}
            />
          </label>
          {draft?.typed[field] !== undefined && (
            <p className="muted small">
              <Prose text={`It now says: ${textOf(lesson[field]) || "nothing"}`} />
            </p>
          )}
        </div>
      ))}
    </Confirmed>
  );
}

/** The user is about to be told of the other change, so their next Save may replace it. */
async function catchUp(lesson: ShownLesson, { typed }: Draft): Promise<void> {
  const latest = await request<ShownLesson>(pathOf(lesson));
  const was = Object.fromEntries(FIELDS.filter((field) => field in typed).map((field) => [field, latest[field]]));
  saveDraft(lesson.id, { typed, was });
}

/** Under a lesson's words: an edit that waits to be saved, and the last that was, with its undo. */
export function EditNotes({ lesson, onChange }: EditProps) {
  const { replaced } = lesson;
  const draft = useDraft(lesson.id);
  const { perform, error } = useAction();
  const undo = () => perform(() => request(`${pathOf(lesson)}/restore`, { method: "POST" }).then(onChange));
  const earlier = FIELDS.flatMap((field) => {
    const words = replaced?.[field];
    return words === undefined ? [] : `Before the last edit, its ${field} said: ${textOf(words) || "nothing"}`;
  });
  return (
    <>
      {draft && <p className="aside">You have an edit that is not saved. Edit brings it back.</p>}
      {earlier.length > 0 && (
        <div className="aside actions">
          <span className="spread">
            <Prose text={earlier.join("\n")} />
          </span>
          <button type="button" className="button" onClick={undo}>
            Undo the edit
          </button>
        </div>
      )}
      <Trouble error={error} />
    </>
  );
}
