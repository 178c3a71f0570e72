import type { Host } from "@reflexion/core";

/** A variable's value, and where it came from, for errors to name. */
export interface Setting {
  value: string;
  source: string;
}

export interface ModelContext {
  setting(name: string): Setting | undefined;
  /** Where downloads are kept. */
  home: string;
  /** What a relative path in a spec is relative to. */
  cwd: string;
  host: Host;
  /** The limit for one request, body included. Each kind of provider has its own default. */
  timeoutSeconds: number | undefined;
  /** Makes the local model's replies the same from one process to the next. */
  seed?: number;
}
