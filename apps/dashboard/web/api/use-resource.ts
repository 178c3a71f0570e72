import { useEffect, useState } from "react";
import { type ApiError, asApiError, requestText } from "./client.ts";
import { token } from "./token.ts";

export interface Resource<Answer> {
  /** The last answer that came. It stays through a later error, and while another path loads. */
  answer?: Answer;
  error?: ApiError;
  reload(): void;
}

interface Known<Answer> {
  text?: string;
  answer?: Answer;
  error?: ApiError;
}

const REFRESH_MS = 5000;
export const LIVE_MS = 1000;

/** So that going back draws a view at once, which lets the browser restore its scroll position. */
const recent = new Map<string, string>();
const MOST_RECENT = 20;

/** Asks for a path, and again while the tab is in view: other processes write to the vault too. A `body` is POSTed. */
export function useResource<Answer>(path: string, refreshMs = REFRESH_MS, body?: object): Resource<Answer> {
  const [known, setKnown] = useState(() => withText<Answer>({}, recent.get(path)));
  const [reloads, setReloads] = useState(0);
  const currentToken = token.useValue();

  // biome-ignore lint/correctness/useExhaustiveDependencies: a reload or a new token is a reason to ask again.
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let timer: number | undefined;
    async function load(): Promise<void> {
      try {
        const text = await requestText(path, { signal, body, method: body && "POST" });
        if (!body) remember(path, text);
        setKnown((before) => withText(before, text));
      } catch (error) {
        if (!signal.aborted) setKnown((before) => withError(before, asApiError(error)));
      }
      if (!signal.aborted) loadLater();
    }
    function loadLater(): void {
      timer = window.setTimeout(() => (document.hidden ? loadLater() : load()), refreshMs);
    }
    void load();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [path, body, refreshMs, reloads, currentToken]);

  return { answer: known.answer, error: known.error, reload: () => setReloads((count) => count + 1) };
}

/** After a change, so that no view shows the old state even for a moment. */
export function forgetAnswers(): void {
  recent.clear();
}

function withText<Answer>(before: Known<Answer>, text: string | undefined): Known<Answer> {
  if (text === undefined || (text === before.text && !before.error)) return before;
  return { text, answer: JSON.parse(text) };
}

/** What was on the screen is still worth reading when the server has gone, but not when it has said no. */
function withError<Answer>(before: Known<Answer>, error: ApiError): Known<Answer> {
  return error.code === "unreachable" ? { ...before, error } : { error };
}

function remember(path: string, text: string): void {
  recent.delete(path);
  recent.set(path, text);
  const [oldest] = recent.keys();
  if (oldest && recent.size > MOST_RECENT) recent.delete(oldest);
}
