import { renameSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import type { Work } from "../once.ts";
import { ggufHeader, paddingAfter } from "./gguf.ts";
import { metadataOf, readConfig } from "./metadata.ts";
import { listTensors } from "./safetensors.ts";
import { convertedBytes, planTensors } from "./tensors.ts";

/**
 * Writes a Llama-architecture model's folder as one Q8_0 GGUF file, a few megabytes at a time.
 * The target appears only when it is whole.
 */
export async function convertToGguf(job: { folder: string; name: string; target: string }, work: Work): Promise<void> {
  const config = readConfig(job.folder);
  const tensors = planTensors(await listTensors(job.folder), config);
  const header = ggufHeader(metadataOf(job.name, job.folder, config), tensors);
  const total = tensors.reduce((sum, { size }) => sum + size, 0);

  const partial = `${job.target}.partial`;
  const output = await open(partial, "w");
  try {
    await output.appendFile(header);
    let done = 0;
    for (const tensor of tensors) {
      for await (const bytes of convertedBytes(tensor)) {
        work.signal.throwIfAborted();
        await output.appendFile(bytes);
        done += bytes.length;
        work.notify({ type: "progress", text: "converting to GGUF", done, total });
      }
      await output.appendFile(paddingAfter(tensor.size));
    }
    await output.sync();
    renameSync(partial, job.target);
  } finally {
    await output.close();
    rmSync(partial, { force: true });
  }
}
