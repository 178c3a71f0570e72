import { type EventOf, type Inquiry, type Looking, NO_LOOKING, type Request, requestIn } from "@reflexion/core";
import { answer, type Reach } from "./answer.ts";
import { requestsIn, textOf } from "./requests.ts";
import { type Look, roomFor, viewOf } from "./view.ts";

/** One role's place to read at. */
export interface Desk extends Reach {
  role: EventOf<"looked">["role"];
  /** What any role has asked for so far, oldest first. It is answered afresh, since the files may have changed. */
  asked: readonly string[];
  /** The rounds that this role has had since the last attempt. */
  rounds: number;
}

const MOST_ROUNDS = 12;
const MOST_REMEMBERED = 40;

export function lookingAt(desk: Desk): Looking {
  const look = async (request: Request): Promise<Look> => ({
    request: textOf(request),
    found: await answer(request, desk),
  });

  async function* ask(...[model, inquiry]: Parameters<Looking["ask"]>): ReturnType<Looking["ask"]> {
    // It would ask for what it cannot follow, and every round is a slow one.
    if (model.isSmall) return yield* NO_LOOKING.ask(model, inquiry);

    const { askingIn, requestsGo, slots, ...question } = inquiry;
    let earlier = await inTurn(
      desk.asked.slice(-MOST_REMEMBERED).flatMap((line) => requestIn(line) ?? []),
      look,
    );
    let latest: Look[] = [];
    for (let rounds = desk.rounds; ; rounds++) {
      // The prompt may be built more than once, each time smaller. The last is what the model saw.
      let read = "";
      const withReading = (room: number) => {
        read = viewOf(earlier, latest, room);
        const given = slots(room - read.length - offer(inquiry, rounds).length, read);
        return { ...given, files: [given.files, read].filter(Boolean).join("\n\n"), looking: offer(inquiry, rounds) };
      };
      const reply = await model.ask({ ...question, slots: withReading, extraRoom: roomFor([...earlier, ...latest]) });
      const words = rounds < MOST_ROUNDS && !reply.cutOff ? askingIn(reply.text) : undefined;
      const requests = words === undefined ? [] : requestsIn(words, desk.workspace);
      if (requests.length === 0) return { ...reply, read };

      const answered = await inTurn(requests, look);
      earlier = [...earlier, ...latest].filter((old) => !answered.some(({ request }) => request === old.request));
      latest = answered;
      const looks = answered.map(({ request, found }) => ({ request, answer: found.summary }));
      yield { type: "looked", role: desk.role, looks };
      yield { type: "working", role: desk.role, activity: "reading" };
    }
  }
  return { ask };
}

function offer({ requestsGo = "as your whole reply, one a line" }: Inquiry, rounds: number): string {
  if (rounds >= MOST_ROUNDS) return "You can read no more for now, so answer from what is shown.";
  const forms = "READ path, READ path:10-80, READ a.dotted.name (of the project or a library) or FIND text";
  return `If you need to see more first, give requests ${requestsGo}: ${forms}.`;
}

/** One at a time, since each may take a copy of the project and a sandbox. */
async function inTurn(requests: readonly Request[], look: (request: Request) => Promise<Look>): Promise<Look[]> {
  const looks: Look[] = [];
  for (const request of requests) looks.push(await look(request));
  return looks;
}
