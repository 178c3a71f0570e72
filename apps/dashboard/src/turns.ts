/** Lets `most` pieces of work go on at once. One that is cancelled while it waits gives up its place at once. */
export function turnsFor(most: number) {
  const waiting = new Set<() => void>();
  let working = 0;

  async function take<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    if (working < most) working++;
    else await handedOver(signal);
    try {
      return await work();
    } finally {
      passOn();
    }
  }

  function handedOver(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      waiting.add(resolve);
      signal.addEventListener("abort", () => waiting.delete(resolve) && reject(signal.reason));
    });
  }

  /** The turn goes straight to the next in line, so that a newcomer cannot slip in between. */
  function passOn(): void {
    const [next] = waiting;
    if (!next) {
      working--;
      return;
    }
    waiting.delete(next);
    next();
  }

  return { take, wanted: () => working + waiting.size };
}
