import { useHistoryState } from "wouter/use-browser-location";

export interface Forgotten {
  id: string;
  remains: { path: string; reason: string }[];
}

/** For the view that follows forgetting, which is handed the server's answer as its history state. */
export function ForgottenNotice() {
  const forgotten = useHistoryState<{ forgotten?: Forgotten } | null>()?.forgotten;
  if (!forgotten) return null;
  return (
    <output className="notice plain pinned">
      <strong>Lesson {forgotten.id} is forgotten.</strong>
      {forgotten.remains.map(({ path, reason }) => (
        <span key={path}>
          <code>{path}</code> may still hold some of it: {reason}.
        </span>
      ))}
    </output>
  );
}
