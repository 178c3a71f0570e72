import { errorMessage, Problem } from "@reflexion/core";
import * as z from "zod";
import { networkOf, proxyNote } from "../network.ts";
import type { ModelContext } from "../settings.ts";

/** One repository on Hugging Face, or on a mirror of it. */
export interface Hub {
  readonly repository: string;
  list(signal: AbortSignal): Promise<string[]>;
  /** The file's SHA-256, if the hub publishes one. It does for large files. */
  checksum(file: string, signal: AbortSignal): Promise<string | undefined>;
  /** The file from byte `from` on (status 206), or whole if the server cannot resume (200). */
  open(file: string, from: number, signal: AbortSignal): Promise<Response>;
}

const Tree = z.array(z.object({ path: z.string() }));
const REFUSALS = [401, 403, 404];
const ANSWER_WITHIN_MS = 120_000;

export function hubOf(repository: string, context: Pick<ModelContext, "setting">): Hub {
  const endpoint = context.setting("HF_ENDPOINT")?.value.replace(/\/$/, "") ?? "https://huggingface.co";
  const token = context.setting("HF_TOKEN")?.value;
  const fetch = networkOf(context)();
  const fileUrl = (file: string) => `${endpoint}/${repository}/resolve/main/${file}`;
  const soon = (signal: AbortSignal) => AbortSignal.any([signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]);

  async function request(url: string, init: RequestInit, headers: Record<string, string> = {}): Promise<Response> {
    // Without compression, a length and a range count the bytes of the file itself.
    const common = { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(url, { ...init, headers: { ...common, ...headers } }).catch((error: Error) => {
      if (error instanceof Problem) throw error;
      throw unreachable(endpoint, errorMessage(error.cause ?? error), URL.canParse(url) ? proxyNote(context, url) : "");
    });
    if (REFUSALS.includes(response.status)) {
      const hint = "Check the name. A gated model needs HF_TOKEN, and a mirror (HF_ENDPOINT) may not have it.";
      throw new Problem("blocked", "hub-refused", `${endpoint} refused ${repository} (HTTP ${response.status}).`, hint);
    }
    if (response.status >= 400 && response.status !== 416) throw unreachable(endpoint, `HTTP ${response.status}`);
    return response;
  }

  return {
    repository,
    async list(signal) {
      const response = await request(`${endpoint}/api/models/${repository}/tree/main`, { signal: soon(signal) });
      const tree = Tree.safeParse(await response.json().catch(() => undefined)).data;
      if (!tree) throw unreachable(endpoint, "its answer is not a list of files");
      return tree.map(({ path }) => path);
    },
    async checksum(file, signal) {
      // The hub's own answer has the hash. The storage that it redirects to has an ETag of another kind.
      const { headers, ok } = await request(fileUrl(file), {
        method: "HEAD",
        redirect: "manual",
        signal: soon(signal),
      });
      const tag = headers.get("x-linked-etag") ?? (ok ? headers.get("etag") : null);
      return /\b[\da-f]{64}\b/.exec(tag ?? "")?.[0];
    },
    open: (file, from, signal) => request(fileUrl(file), { signal }, from > 0 ? { range: `bytes=${from}-` } : {}),
  };
}

export function unreachable(place: string, cause: string, note = ""): Problem {
  const hint = "Check the connection, then run the command again: the download goes on where it stopped.";
  return new Problem("blocked", "hub-unreachable", `The download from ${place} failed: ${cause}.`, hint + note);
}
