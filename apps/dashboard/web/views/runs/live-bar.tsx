import type { ShownRun } from "@reflexion/core";
import { useEffect, useEffectEvent, useRef } from "react";
import { capitalised } from "../../format.ts";
import { releasePlace, startAtTop, useKeptSwitch } from "../../shell/place.ts";
import { Tests } from "./cures.tsx";

const BACKWARD_KEYS = ["ArrowUp", "PageUp", "Home"];

/** What a live run is doing, from anywhere on its page. The page follows the timeline until the user scrolls back. */
export function LiveBar({ run: { outcome, events, tests } }: { run: ShownRun }) {
  const isLive = outcome === "running";
  const [isFollowing, setFollowing] = useKeptSwitch("following", true);
  useFollowing(isLive, isFollowing, () => setFollowing(false));
  if (!isLive) return null;
  const working = events.findLast((event) => event.type === "working");
  return (
    <div className="live-bar actions">
      <span className="spread">{working ? `${capitalised(working.role)}: ${working.activity}…` : "Starting…"}</span>
      {tests && <Tests {...tests} />}
      <label className="actions">
        <input type="checkbox" checked={isFollowing} onChange={({ target }) => setFollowing(target.checked)} />
        Follow
      </label>
    </div>
  );
}

function useFollowing(isLive: boolean, isWanted: boolean, onScrollBack: () => void): void {
  const stop = useEffectEvent(onScrollBack);
  const wasFollowing = useRef(false);
  useEffect(() => {
    // How it ended is told at the top.
    if (wasFollowing.current && !isLive) startAtTop();
    wasFollowing.current = isLive && isWanted;
    if (!wasFollowing.current) return undefined;

    releasePlace();
    const growth = new ResizeObserver(() => scrollTo(0, document.body.scrollHeight));
    growth.observe(document.body);
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    addEventListener("wheel", ({ deltaY }) => deltaY < 0 && stop(), options);
    addEventListener("keydown", ({ key }) => BACKWARD_KEYS.includes(key) && stop(), options);
    addEventListener("touchmove", () => stop(), options);
    // Taking hold of the scroll bar, or opening a fold to read it.
    const isReading = (target: EventTarget | null) => target instanceof Element && target.matches("html, summary");
    addEventListener("pointerdown", ({ target }) => isReading(target) && stop(), options);
    return () => {
      growth.disconnect();
      listening.abort();
    };
  }, [isLive, isWanted]);
}
