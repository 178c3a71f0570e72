import type { Lesson } from "@reflexion/core";
import { useState } from "react";
import { requestText } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { Trouble } from "../../parts/states.tsx";
import { pathOf } from "./standing.ts";

/** A backup is for the user alone, so it is given for a private project too. */
export function ExportButton({ lesson, label, isBackup }: { lesson: Lesson; label: string; isBackup?: boolean }) {
  const { perform, error } = useAction();
  const [lostRewrite, setLostRewrite] = useState(false);

  async function save(): Promise<void> {
    const line = await requestText(`${pathOf(lesson)}/export?includePrivate=${Boolean(isBackup && lesson.private)}`);
    download(`lesson-${lesson.id}.jsonl`, line);
    setLostRewrite(lesson.rewrite !== null && JSON.parse(line).rewrite === null);
  }

  return (
    <>
      <button type="button" className="button" onClick={() => perform(save)}>
        {label}
      </button>
      <Trouble error={error} />
      {lostRewrite && (
        <div className="notice odd" role="alert">
          <strong>The export has no rewrite.</strong>
          <span>It holds a secret or a home folder, so the lesson left as advice only.</span>
        </div>
      )}
    </>
  );
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
