import { useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { SECTIONS } from "./sections.ts";

const HELP = [
  { keys: ["/"], does: "Search" },
  { keys: ["j"], does: "Next row" },
  { keys: ["k"], does: "Previous row" },
  { keys: ["Enter"], does: "Open the row" },
  ...SECTIONS.map(({ key, name }) => ({ keys: ["g", key], does: `Go to ${name}` })),
  { keys: ["?"], does: "Show these keys" },
];

export function Shortcuts() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => listenForKeys(() => setOpen(true)), []);
  return (
    <>
      <button type="button" className="button quiet keys" title="Keyboard shortcuts" onClick={() => setOpen(true)}>
        <Icon name="keyboard" />
      </button>
      {isOpen && (
        <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
          <dl className="shortcuts">
            {HELP.map(({ keys, does }) => (
              <div key={does}>
                <dt>{does}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}

function listenForKeys(showHelp: () => void): () => void {
  const actions: Record<string, () => void> = {
    "/": () => document.querySelector<HTMLElement>("input[type=search], textarea")?.focus(),
    j: () => moveAmongRows(1),
    k: () => moveAmongRows(-1),
    "?": showHelp,
  };
  let previousKey = "";
  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && event.key === "ArrowDown") moveAmongRows(1);
    if (isForSomethingElse(event)) return;
    const section = previousKey === "g" && SECTIONS.find(({ key }) => key === event.key);
    const action = section ? () => navigate(section.path) : actions[event.key];
    previousKey = event.key;
    if (!action) return;
    event.preventDefault();
    action();
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

function isForSomethingElse({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isInField = target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
  return isInField || ctrlKey || metaKey || altKey;
}

function moveAmongRows(step: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>("a.row-link")];
  const current = rows.findIndex((row) => row.matches(":focus"));
  rows[Math.max(0, current + step)]?.focus();
}
