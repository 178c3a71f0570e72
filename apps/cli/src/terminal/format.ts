import type { Style } from "./style.ts";

export function duration(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m ${String(seconds % 60).padStart(2, "0")}s`;
}

export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : time.slice(0, 10);
}

/** `1 call`, `1,200 tokens`. By hand, since the first use of Intl costs more than the rest of start-up. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

export function size(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}

export function oneLine(text: string, width: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= width ? line : `${line.slice(0, Math.max(0, width - 1))}…`;
}

export function indented(text: string, spaces: number): string {
  return text.trimEnd().replace(/^(?=.)/gm, " ".repeat(spaces));
}

export function colouredDiff(diff: string, style: Style): string {
  const paint = (line: string) => {
    if (/^(?:diff --git|--- |\+\+\+ |new file|deleted file)/.test(line)) return style.bold(line);
    if (line.startsWith("@@")) return style.cyan(line);
    if (line.startsWith("+")) return style.green(line);
    return line.startsWith("-") ? style.red(line) : line;
  };
  return diff.split("\n").map(paint).join("\n");
}

/** Aligned columns, the last cut to the terminal's width, and a line on how to see the rest. */
export function pagedTable(
  header: string[],
  rows: string[][],
  page: { total: number; offset: number },
  style: Style,
): string {
  const widths = header.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), title.length),
  );
  const taken = widths.slice(0, -1).reduce((sum, width) => sum + width + 2, 0);
  const lastWidth = Math.max(30, (process.stdout.columns || 200) - taken);
  const lineOf = (row: string[]) =>
    row
      .map((cell, column) => (column < row.length - 1 ? cell.padEnd(widths[column] ?? 0) : oneLine(cell, lastWidth)))
      .join("  ");
  const next = page.offset + rows.length;
  const more = next < page.total ? [style.dim(`${page.total - next} more: add --offset ${next}`)] : [];
  return [style.dim(lineOf(header)), ...rows.map(lineOf), ...more].join("\n");
}
