import type { Filters, Recalled, RecallOptions } from "@reflexion/core";
import { type FormEvent, type KeyboardEvent, useState } from "react";
import { useResource } from "../../api/use-resource.ts";
import { Heading } from "../../parts/page.tsx";
import { Loaded } from "../../parts/states.tsx";
import { Findings } from "./findings.tsx";

type Question = RecallOptions & { output: string };

/** Kept for the way back from a lesson. Pasted text may hold secrets, so it goes into no address and no storage. */
let latest: Question | undefined;

export function DiagnoseView() {
  const [question, setQuestion] = useState(latest);
  const projects = useResource<Filters>("/filters").answer?.projects ?? [];
  const [project, setProject] = useState(latest?.project ?? "");

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const output = String(new FormData(event.currentTarget).get("output"));
    // The server's own folder says nothing of where the error was met.
    latest = project ? { output, project } : { output, everyProject: true };
    setQuestion(latest);
  }
  function submitOnCtrlEnter({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>): void {
    if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
  }

  return (
    <>
      <Heading title="Diagnose">Paste an error to see what the vault knows of it. Nothing is run or stored.</Heading>
      <div className="sections">
        <form className="stack" onSubmit={submit}>
          <textarea
            name="output"
            className="paste"
            aria-label="Error output"
            placeholder="A traceback, a test runner's output or a compiler's error"
            rows={9}
            required
            spellCheck={false}
            defaultValue={latest?.output}
            onKeyDown={submitOnCtrlEnter}
          />
          <div className="actions">
            <button type="submit" className="button primary">
              Diagnose
            </button>
            <select aria-label="Project" value={project} onChange={(event) => setProject(event.target.value)}>
              <option value="">In any project</option>
              {projects.map(({ id, name }) => (
                <option key={id} value={id}>
                  In {name}
                </option>
              ))}
            </select>
            <span>
              <kbd>Ctrl</kbd> <kbd>Enter</kbd>
            </span>
          </div>
        </form>
        <div className="sections" aria-live="polite">
          {question && <Answer question={question} />}
        </div>
      </div>
    </>
  );
}

/** It is asked for again like any view, so it follows an edit of a lesson, or its forgetting. */
function Answer({ question }: { question: Question }) {
  const resource = useResource<Recalled>("/recall", undefined, question);
  return <Loaded from={resource}>{(recalled) => <Findings {...recalled} />}</Loaded>;
}
