import { Refusal, SEE_OPENAPI } from "./refusal.ts";

const MOST_MIB = 4;

export async function jsonBody(request: Request): Promise<unknown> {
  const text = await boundedText(request);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("bad-request", text ? "The body is not JSON." : "The body is empty.", SEE_OPENAPI);
  }
}

/** What is over the limit is read and dropped: a client that is cut off while it sends never sees the answer. */
async function boundedText({ body }: Request): Promise<string> {
  const most = MOST_MIB * 2 ** 20;
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body ?? []) {
      size += chunk.length;
      if (size <= most) chunks.push(chunk);
    }
  } catch {
    throw new Refusal("bad-request", "The body was cut off.", "Send the request again.");
  }
  if (size <= most) return new TextDecoder().decode(Buffer.concat(chunks));
  const hint = "Send less: of a long output, the end is what matters.";
  throw new Refusal("too-large", `The body is larger than ${MOST_MIB} MiB.`, hint);
}
