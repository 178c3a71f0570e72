import { createContext, type ReactNode, useContext, useState } from "react";
import { counted } from "../format.ts";
import { useKeptSwitch } from "../shell/place.ts";
import { Highlighted } from "./highlight.tsx";

const SHOWN_LINES = 24;
const TERMINAL_CODES = /(?![\n\t])\p{Cc}\[[\d;?]*[A-Za-z]/gu;

/** What a program printed. Of a long text only the end is shown at first, since that is where the error is. */
export function Output({ text }: { text: string }) {
  const lines = text.replace(TERMINAL_CODES, "").trimEnd().split("\n");
  const [isOpened, setOpened] = useState(false);
  const isWhole = isOpened || lines.length <= SHOWN_LINES * 1.5;
  return (
    <div className="panel">
      {!isWhole && (
        <button type="button" className="show-all" onClick={() => setOpened(true)}>
          Show {counted(lines.length - SHOWN_LINES, "earlier line")}
        </button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do. */}
      <pre className="unwrapped" tabIndex={0}>
        {(isWhole ? lines : lines.slice(-SHOWN_LINES)).join("\n")}
      </pre>
    </div>
  );
}

export function Verbatim({ text }: { text: string }) {
  return <pre className="panel">{text.trimEnd()}</pre>;
}

/** `syntax` is a language or a path. */
export function Source({ text, syntax }: { text: string; syntax: string }) {
  return (
    <pre>
      {[...text.trimEnd().matchAll(/^.*$/gm)].map(({ 0: line, index }) => (
        <span key={index}>
          <Highlighted text={line} syntax={syntax} />
          {"\n"}
        </span>
      ))}
    </pre>
  );
}

/** Tells apart the folds of one page that have the same label. */
export const FoldScope = createContext("");

/** Its content is not drawn until it is opened, so a run with many long prompts stays light. */
export function Folded({ label, children }: { label: string; children: ReactNode }) {
  const [isOpen, setOpen] = useKeptSwitch(`${useContext(FoldScope)}:${label}`);
  return (
    <details className="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && children}
    </details>
  );
}
