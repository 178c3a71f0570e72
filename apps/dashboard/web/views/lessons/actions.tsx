import type { Lesson, LessonEdit } from "@reflexion/core";
import { type FormEvent, type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { ApiError, request, requestText } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Trouble } from "../../parts/states.tsx";
import type { Forgotten } from "./forgotten.tsx";

export function LessonActions({ lesson, onChange }: { lesson: Lesson; onChange(): void }) {
  const path = `/lessons/${encodeURIComponent(lesson.id)}`;
  const exporting = useAction();

  async function edit(form: FormData): Promise<void> {
    await request(path, { method: "PATCH", body: editIn(form) });
    onChange();
  }
  async function trust(): Promise<void> {
    await request(`${path}/trust`, { method: "POST" });
    onChange();
  }
  async function forget(): Promise<void> {
    const forgotten = await request<Forgotten>(path, { method: "DELETE" });
    navigate("/lessons", { replace: true, state: forgotten });
  }
  async function save(): Promise<void> {
    download(`lesson-${lesson.id}.jsonl`, await requestText(`${path}/export`));
  }

  return (
    <>
      <Confirmed label="Edit" title="Edit this lesson" confirm="Save" onConfirm={edit}>
        <Field name="cause" label="Cause" text={lesson.cause} />
        <Field name="advice" label="Advice" text={lesson.advice} required />
        <Field name="related" label="Related skills or links, one a line" text={lesson.related.join("\n")} />
      </Confirmed>
      {(!lesson.trusted || lesson.retired) && (
        <Confirmed label="Trust" title="Trust this lesson?" confirm="Trust it" onConfirm={trust}>
          <p>Its edit may then be replayed on your code, and run by your check. Read its diff first.</p>
        </Confirmed>
      )}
      <button type="button" className="button" onClick={() => exporting.perform(save)}>
        Export
      </button>
      <Confirmed label="Forget" title="Forget this lesson?" confirm="Forget it" tone="bad" onConfirm={forget}>
        <p>It is erased, with the record of its failure. This cannot be undone, so export it first to keep a copy.</p>
      </Confirmed>
      <Trouble error={exporting.error} />
    </>
  );
}

interface ConfirmedProps {
  label: string;
  title: string;
  confirm: string;
  tone?: "bad";
  onConfirm(form: FormData): Promise<void>;
  children: ReactNode;
}

/** A button that opens a form. The form stays open, with what was typed, until the server has agreed. */
function Confirmed({ label, title, confirm, tone, onConfirm, children }: ConfirmedProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={`button ${tone ?? ""}`} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <DialogForm confirm={confirm} tone={tone} onConfirm={onConfirm}>
            {children}
          </DialogForm>
        </Dialog>
      )}
    </>
  );
}

function DialogForm({ confirm, tone, onConfirm, children }: Omit<ConfirmedProps, "label" | "title">) {
  const { perform, error } = useAction();
  // Closing it, rather than removing it, is what gives the focus back to the button.
  const close = (inside: Element) => inside.closest("dialog")?.close();
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    void perform(async () => {
      await onConfirm(new FormData(form));
      close(form);
    });
  }
  return (
    <form className="form" onSubmit={submit}>
      {children}
      <Trouble error={error} />
      <div className="actions">
        <button type="button" className="button" onClick={(event) => close(event.currentTarget)}>
          Cancel
        </button>
        <button type="submit" className={`button primary ${tone ?? ""}`}>
          {confirm}
        </button>
      </div>
    </form>
  );
}

function Field({ name, label, text, required }: { name: string; label: string; text: string; required?: boolean }) {
  return (
    <label>
      <span>{label}</span>
      <textarea name={name} rows={3} defaultValue={text} required={required} />
    </label>
  );
}

function editIn(form: FormData): LessonEdit {
  const field = (name: string) => String(form.get(name)).trim();
  const related = field("related").split(/\s*\n\s*/);
  return { cause: field("cause"), advice: field("advice"), related: related.filter(Boolean) };
}

function download(name: string, text: string): void {
  if (text === "") {
    throw new ApiError("private", "This lesson cannot be exported.", "Its project keeps its lessons private.");
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
