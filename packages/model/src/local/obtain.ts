import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Problem } from "@reflexion/core";
import type { ModelContext } from "../settings.ts";
import { DEFAULT_MODEL, downloadedDefault, FALLBACK_MODEL, type HubModel, keptAt, type Source } from "./catalogue.ts";
import { convertToGguf } from "./convert/convert.ts";
import { readConfig } from "./convert/metadata.ts";
import { download } from "./download.ts";
import { type Hub, hubOf } from "./hub.ts";
import { once, type Work } from "./once.ts";

const NEEDED_TO_CONVERT = /^(?:tokenizer(?:_config)?\.json|chat_template\.jinja|model(?:-\d+-of-\d+)?\.safetensors)$/;

/** The path of the source as a GGUF file, downloaded and converted if this is its first use. */
export async function obtainModel(source: Source, context: ModelContext, work: Work): Promise<string> {
  switch (source.kind) {
    case "file":
      return source.path;
    case "folder":
      return fromFolder(source.path, context.home, work);
    case "hub":
      return fromHub(source, context, work);
    case "default":
      return downloadedDefault(context.home) ?? defaultModel(context, work);
  }
}

async function defaultModel(context: ModelContext, work: Work): Promise<string> {
  try {
    return await fromHub(DEFAULT_MODEL, context, work);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "hub-refused")) throw error;
    work.notify({ type: "warning", message: `${error.message} Taking ${FALLBACK_MODEL.repository} instead.` });
    return fromHub(FALLBACK_MODEL, context, work);
  }
}

function fromHub(model: HubModel, context: ModelContext, work: Work): Promise<string> {
  const hub = hubOf(model.repository, context);
  const target = keptAt(context.home, model);
  return once(target, work, async () => {
    const files = model.file ? [model.file] : await hub.list(work.signal);
    const gguf = bestGguf(files);
    if (gguf) await download(hub, gguf, target, work);
    else await downloadAndConvert(hub, files, target, work);
  });
}

async function downloadAndConvert(hub: Hub, files: readonly string[], target: string, work: Work): Promise<void> {
  const folder = join(dirname(target), "source");
  // The configuration comes first, so that a model which cannot be converted costs no gigabytes.
  await download(hub, "config.json", join(folder, "config.json"), work);
  readConfig(folder);
  for (const file of files.filter((name) => NEEDED_TO_CONVERT.test(name))) {
    await download(hub, file, join(folder, file), work);
  }
  await convertToGguf({ folder, name: hub.repository, target }, work);
  rmSync(folder, { recursive: true });
}

async function fromFolder(folder: string, home: string, work: Work): Promise<string> {
  const files = readdirSync(folder);
  const gguf = bestGguf(files);
  if (gguf) return join(folder, gguf);
  if (!existsSync(join(folder, "config.json"))) {
    const hint = "Give a folder with a GGUF file, or with config.json, tokenizer.json and safetensors.";
    throw new Problem("usage", "model-not-found", `${folder} holds no model.`, hint);
  }
  // Named by the files' times, so that a model that was trained further is converted again.
  const times = files.map((file) => statSync(join(folder, file)).mtimeMs);
  const version = createHash("sha256")
    .update(JSON.stringify([folder, times]))
    .digest("hex")
    .slice(0, 12);
  const target = join(home, "models", "converted", `${basename(folder)}-${version}.gguf`);
  return once(target, work, () => convertToGguf({ folder, name: basename(folder), target }, work));
}

function bestGguf(files: readonly string[]): string | undefined {
  const whole = files.filter((file) => file.endsWith(".gguf") && !/-of-\d+\.gguf$/.test(file));
  return whole.find((file) => /q4_k_m/i.test(file)) ?? whole.find((file) => /q8_0/i.test(file)) ?? whole[0];
}
