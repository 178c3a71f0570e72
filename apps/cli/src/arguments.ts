import { type Command, InvalidArgumentError } from "commander";

export interface ListFlags {
  json?: boolean;
  limit: number;
  offset: number;
}

export function withJson(command: Command): Command {
  return command.option("--json", "print the result as one JSON object");
}

export function withPaging(command: Command): Command {
  return withJson(command)
    .option("--limit <n>", "the most rows to show", wholeNumber(0), 50)
    .option("--offset <n>", "rows to skip", wholeNumber(0), 0);
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number, ${least} or more.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It takes a number above 0.");
}

/** For an option that may be given more than once. */
export function each(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
