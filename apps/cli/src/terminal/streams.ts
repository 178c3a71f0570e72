import { onStderr } from "./style.ts";

// Standard output holds the result alone. Progress and warnings go to standard error.

export function print(text: string): void {
  if (text !== "") process.stdout.write(asLines(process.stdout.isTTY ? harmless(text) : text));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function tell(text: string): void {
  if (text !== "") process.stderr.write(asLines(harmless(text)));
}

export function warn(message: string): void {
  tell(`${onStderr.yellow("warning:")} ${message}`);
}

/** Text from models and programs must not steer the terminal. Colours alone are let through. */
export function harmless(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}(?!\[[\d;]*m)/gu, "");
}

function asLines(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}
