import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Problem } from "@reflexion/core";

/** A repository on the hub. With no file, the best GGUF in it is taken, or else its safetensors are converted. */
export interface HubModel {
  repository: string;
  file?: string;
}

export type Source = { kind: "default" } | { kind: "file" | "folder"; path: string } | ({ kind: "hub" } & HubModel);

/** The best small coder with an open licence. */
export const DEFAULT_MODEL: HubModel = {
  repository: "Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF",
  file: "qwen2.5-coder-1.5b-instruct-q4_k_m.gguf",
};

/** For hub mirrors that serve only safetensors. */
export const FALLBACK_MODEL: HubModel = { repository: "HuggingFaceTB/SmolLM2-1.7B-Instruct" };

/** What follows `local:`. An existing path wins over a hub name. */
export function sourceOf(text: string | undefined, cwd: string): Source {
  if (text === undefined) return { kind: "default" };
  // A shell leaves `~` alone in the middle of a word.
  const path = resolve(cwd, text.replace(/^~(?=\/)/, homedir));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) return { kind: stats.isDirectory() ? "folder" : "file", path };
  const [, repository, file] = /^(\w[\w.-]*\/\w[\w.-]*)(?:\/((?:\w[\w.-]*\/)*\w[\w.-]*\.gguf))?$/.exec(text) ?? [];
  if (repository && !repository.endsWith(".gguf")) return { kind: "hub", repository, file };
  const hint = "Give a GGUF file, a model's folder, or a Hugging Face name as OWNER/NAME or OWNER/NAME/FILE.gguf.";
  throw new Problem("usage", "model-not-found", `There is no model at ${path}.`, hint);
}

/** Where a hub model is kept. The file exists only once it is whole. */
export function keptAt(home: string, { repository, file }: HubModel): string {
  return join(home, "models", repository, file ?? "model.gguf");
}

export function downloadedDefault(home: string): string | undefined {
  return [DEFAULT_MODEL, FALLBACK_MODEL].map((model) => keptAt(home, model)).find((path) => existsSync(path));
}

export function isDefaultDownloaded(home: string): boolean {
  return downloadedDefault(home) !== undefined;
}
