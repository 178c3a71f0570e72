import { spawn } from "node:child_process";
import type { Ending } from "@reflexion/core";
import { behind } from "./descriptors.ts";
import type { Attached, Attachment } from "./request.ts";
import { endingOf } from "./signals.ts";
import { tapsFor } from "./taps.ts";

/** Runs the command on this process's standard input, and copies what it prints to the outlets. */
export async function throughPipes(request: Attached): Promise<Ending> {
  const { command, cwd, env, attach } = request;
  const [program = "", ...args] = command;
  // One pipe for one destination keeps the two streams in the order that they were written.
  const outlets = shareDestination(attach) ? [attach.stdout] : [attach.stdout, attach.stderr];
  const taps = tapsFor(outlets, request.overhear);
  const child = spawn(program, args, { cwd, env, stdio: ["inherit", taps.inlets[0], taps.inlets.at(-1)] });
  const finish = taps.listen([child.stdout, child.stderr]);
  const ending = await endingOf(child, request);
  await finish();
  return ending;
}

export function shareDestination({ stdout, stderr }: Attachment): boolean {
  const [first, second] = [behind(stdout.fd), behind(stderr.fd)];
  return first.dev === second.dev && first.ino === second.ino;
}
