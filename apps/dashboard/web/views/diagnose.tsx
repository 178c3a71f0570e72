import type { Recalled } from "@reflexion/core";
import { type FormEvent, type KeyboardEvent, useState } from "react";
import { request } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { spaced } from "../format.ts";
import { FailureTitle, placeOf, TriedInVain } from "../parts/failure.tsx";
import { LessonCard } from "../parts/lesson-card.tsx";
import { Heading, Section } from "../parts/page.tsx";
import { Prose } from "../parts/prose.tsx";
import { SignIn } from "../parts/sign-in.tsx";
import { Command, Empty, Trouble } from "../parts/states.tsx";

/** Kept for the way back from a lesson. Pasted text may hold secrets, so it goes into no address and no storage. */
let latest: { output: string; recalled: Recalled } | undefined;

export function DiagnoseView() {
  const [recalled, setRecalled] = useState(latest?.recalled);
  const { perform, error } = useAction();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const output = String(new FormData(event.currentTarget).get("output"));
    void perform(async () => {
      latest = { output, recalled: await request<Recalled>("/recall", { method: "POST", body: { output } }) };
      setRecalled(latest.recalled);
    });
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
            <span>
              <kbd>Ctrl</kbd> <kbd>Enter</kbd>
            </span>
          </div>
        </form>
        {error?.code === "bad-token" ? <SignIn /> : <Trouble error={error} />}
        <div className="sections" aria-live="polite">
          {recalled && !error && <Findings {...recalled} />}
        </div>
      </div>
    </>
  );
}

function Findings({ failure, matches, tried }: Recalled) {
  if (!failure) {
    return (
      <Empty icon="search" title="There is no failure in that text">
        Paste the whole output, with its traceback or the compiler's own lines.
      </Empty>
    );
  }
  return (
    <>
      <Section title="Diagnosis">
        <div className="card stack">
          <div>
            <FailureTitle failure={failure} />
            <div className="dotted muted">
              {failure.language && <span>{failure.language}</span>}
              <span>{spaced(failure.category)}</span>
              {placeOf(failure)}
            </div>
          </div>
          <Prose text={failure.suggestion} />
        </div>
      </Section>
      <Section title="Lessons" note={matches.length === 0 ? "None matches. A confirmed fix leaves one:" : undefined}>
        {matches.length === 0 && <Command text="reflexion fix -- COMMAND" />}
        {matches.map((match) => (
          <LessonCard key={match.id} lesson={match} reason={match.reason} />
        ))}
      </Section>
      <TriedInVain tried={tried} />
    </>
  );
}
