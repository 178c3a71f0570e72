import type { Completion, CompletionRequest, Provider } from "@reflexion/core";

/** A model's reply, with what it takes to recognise the request again. */
export interface Reply {
  room: number;
  temperature: number;
  completion: Completion;
  durationMs: number;
}

/**
 * Gives one trial the replies that other strategies got to the same requests in its case, and adds its own to them.
 * So strategies differ by what they ask and not by luck, and a shared request is paid for once. A trial uses each
 * reply only once: asking again is a new sample.
 */
export function shareReplies(replies: Reply[]) {
  const unused = new Set(replies);
  let savedMs = 0;

  async function complete(provider: Provider, request: CompletionRequest): Promise<Completion> {
    const known = [...unused].find((reply) => answers(reply, request));
    if (!known) return askAndKeep(provider, request, replies);
    unused.delete(known);
    savedMs += known.durationMs;
    return known.completion;
  }

  return {
    through: (provider: Provider): Provider => ({ ...provider, complete: (request) => complete(provider, request) }),
    /** The time that the borrowed replies took, which still counts as this trial's. */
    savedMs: () => savedMs,
  };
}

function answers({ room, temperature, completion }: Reply, request: CompletionRequest): boolean {
  return temperature === request.temperature && completion.prompt === request.prompt(room);
}

async function askAndKeep(provider: Provider, request: CompletionRequest, replies: Reply[]): Promise<Completion> {
  const startedAt = Date.now();
  let room = 0;
  const prompt = (offered: number) => {
    room = offered;
    return request.prompt(offered);
  };
  const completion = await provider.complete({ ...request, prompt });
  replies.push({ room, temperature: request.temperature, completion, durationMs: Date.now() - startedAt });
  return completion;
}
