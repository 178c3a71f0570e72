import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode } from "@reflexion/core";
import type * as z from "zod";
import { foldersUp, textOf } from "./paths.ts";

/** Writes a private file so that it is either whole or absent. With `flush`, that holds through a power cut too. */
export function writeWhole(file: string, text: string, { flush = true } = {}): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.${process.pid}.partial`;
  writeFileSync(partial, text, { mode: 0o600, flush });
  renameSync(partial, file);
}

export function saveRecord(file: string, value: unknown): void {
  writeWhole(file, JSON.stringify(value));
}

export function loadRecord<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  return unlessAbsent(() => schema.parse(JSON.parse(readFileSync(file, "utf8"))));
}

export function loadRecords<Value>(folder: string, schema: z.ZodType<Value>): Value[] {
  const names = unlessAbsent(() => readdirSync(folder)) ?? [];
  return names.filter((name) => name.endsWith(".json")).flatMap((name) => loadRecord(join(folder, name), schema) ?? []);
}

function unlessAbsent<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** The text of the file at this path from the folder, or else from the nearest folder above it that has one. */
export function nearestText(directory: string, path: string): string {
  return (
    foldersUp(directory)
      .map((folder) => join(folder, path))
      .filter((file) => existsSync(file))
      .map(textOf)[0] ?? ""
  );
}
