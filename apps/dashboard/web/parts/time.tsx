import { useEffect, useState } from "react";
import { ago, duration } from "../format.ts";

export function Ago({ time }: { time: string }) {
  const now = useNow(30_000);
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {ago(time, now)}
    </time>
  );
}

/** A stopwatch. */
export function Elapsed({ since }: { since: number }) {
  return duration(Math.max(0, useNow(200) - since));
}

function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}
