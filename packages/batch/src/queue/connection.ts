import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { Redis } from "ioredis";

const ANSWER_MS = 4000;
const RETRY_MS = 500;
const HINT = "Check that Redis is running there, and give its address as redis://[:PASSWORD@]HOST:PORT or rediss://…";

export interface Connection {
  redis: Redis;
  /** Without the password. */
  address: string;
}

/** Fails within seconds if Redis does not answer. Once it has answered, an outage is waited out however long it lasts. */
export async function connect(url: string, warn: (message: string) => void): Promise<Connection> {
  const address = addressOf(url);
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  const failed = new Promise<unknown>((resolve) => redis.on("error", resolve));
  const answered = redis.ping().then(
    () => null,
    (error: unknown) => error,
  );
  const fault = await within(ANSWER_MS, Promise.race([answered, failed]));
  if (fault !== null) {
    redis.disconnect();
    const cause = fault === undefined ? `no answer in ${ANSWER_MS / 1000} s` : errorMessage(fault) || errorCode(fault);
    throw new Problem("blocked", "no-redis", `Redis at ${address} cannot be reached: ${cause}.`, HINT);
  }

  let isUp = true;
  redis.on("ready", () => {
    isUp = true;
  });
  redis.on("reconnecting", () => {
    if (isUp) warn(`The connection to Redis at ${address} was lost. Work goes on when it is back.`);
    isUp = false;
  });
  return { redis, address };
}

/** Undefined if it takes longer. A command that was sent during an outage waits for its end. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, sleep(ms, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

function addressOf(url: string): string {
  const { protocol = "", host = "" } = URL.canParse(url) ? new URL(url) : {};
  if (/^rediss?:$/.test(protocol) && host) return `${protocol}//${host}`;
  throw new Problem("usage", "bad-queue", "--queue takes a Redis URL.", "For example: --queue redis://127.0.0.1:6379");
}
