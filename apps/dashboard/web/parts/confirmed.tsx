import { type FormEvent, type ReactNode, useState } from "react";
import { useAction } from "../api/use-action.ts";
import { Dialog } from "./dialog.tsx";
import { Trouble } from "./states.tsx";

interface ConfirmedProps {
  label: string;
  title: string;
  confirm: string;
  tone?: "bad";
  onConfirm(): Promise<void>;
  /** For the Cancel button alone, and not for Escape, which is easily pressed by mistake. */
  onCancel?(): void;
  children: ReactNode;
}

/** A button that opens a form. The form stays open, with what was typed, until the server has agreed. */
export function Confirmed({ label, title, ...form }: ConfirmedProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={`button ${form.tone ?? ""}`} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <DialogForm {...form} />
        </Dialog>
      )}
    </>
  );
}

function DialogForm({ confirm, tone, onConfirm, onCancel, children }: Omit<ConfirmedProps, "label" | "title">) {
  const { perform, error } = useAction();
  // Closing it, rather than removing it, is what gives the focus back to the button.
  const close = (inside: Element) => inside.closest("dialog")?.close();
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    void perform(async () => {
      await onConfirm();
      close(form);
    });
  }
  function cancel(button: Element): void {
    onCancel?.();
    close(button);
  }
  return (
    <form className="form" onSubmit={submit}>
      {children}
      <Trouble error={error} />
      <div className="actions">
        <button type="button" className="button" onClick={(event) => cancel(event.currentTarget)}>
          Cancel
        </button>
        <button type="submit" className={`button primary ${tone ?? ""}`}>
          {confirm}
        </button>
      </div>
    </form>
  );
}
