import { type ReactNode, useState } from "react";
import type { Resource } from "../api/use-resource.ts";
import { Icon, type IconName } from "./icon.tsx";
import { SignIn } from "./sign-in.tsx";

/** Draws a resource's answer, or else why there is none. The layout tells of a lost server. */
export function Loaded<Answer>({ from, children }: { from: Resource<Answer>; children(answer: Answer): ReactNode }) {
  const { answer, error } = from;
  if (error?.code === "bad-token") return <SignIn />;
  if (error?.code === "not-found") {
    return (
      <Empty icon="search" title={error.message}>
        {error.hint}
      </Empty>
    );
  }
  return (
    <>
      {error?.code !== "unreachable" && <Trouble error={error} />}
      {answer !== undefined && children(answer)}
      {answer === undefined && !error && <output className="loading">Loading…</output>}
    </>
  );
}

export function Trouble({ error }: { error: { message: string; hint: string } | undefined }) {
  if (!error) return null;
  return (
    <div className="notice bad" role="alert">
      <strong>{error.message}</strong>
      <span>{error.hint}</span>
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  /** What to run to fill the view. */
  commands?: string[];
  children: ReactNode;
}

export function Empty({ icon, title, commands = [], children }: EmptyProps) {
  return (
    <div className="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
      {commands.map((command) => (
        <Command key={command} text={command} />
      ))}
    </div>
  );
}

export function Command({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(true));
  return (
    <div className="command">
      <code>{text}</code>
      {/* Browsers offer the clipboard only on loopback and over HTTPS. */}
      {isSecureContext && (
        <button type="button" className="button quiet" title="Copy" onClick={copy} onBlur={() => setCopied(false)}>
          <Icon name={isCopied ? "check" : "copy"} />
        </button>
      )}
    </div>
  );
}
