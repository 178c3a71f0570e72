import type { Report, Row, Share } from "./report.ts";

const COLUMNS: Record<string, (row: Row) => string | number> = {
  Strategy: ({ strategy }) => strategy,
  Passed: ({ passed, total }) => `${passed} of ${total}`,
  "Rate (95%)": (row) => `${percent(rateOf(row))} (${row.interval.map(percent).join("–")})`,
  "False passes": ({ falsePasses }) => falsePasses,
  Replayed: ({ replayed }) => replayed,
  "By round": ({ byRound }) => byRound.map(({ passed, total }) => `${passed}/${total}`).join(" "),
  "Calls each": (row) => each(row.modelCalls, row).toFixed(1),
  "Tokens each": (row) => Math.round(each(row.tokens, row)),
  "Seconds each": (row) => each(row.durationMs / 1000, row).toFixed(1),
  "Provider faults": ({ providerFaults }) => providerFaults,
  Unfit: ({ unfit }) => unfit,
};

export function summaryTable({ strategies }: Report): { header: string[]; rows: string[][] } {
  return {
    header: Object.keys(COLUMNS),
    rows: strategies.map((row) => Object.values(COLUMNS).map((cell) => String(cell(row)))),
  };
}

export function pairedLines({ pairs }: Report): string[] {
  return pairs.map(
    ({ strategy, against, wins, losses }) => `${strategy} against ${against}: won ${wins}, lost ${losses}`,
  );
}

export function rateOf({ passed, total }: Share): number {
  return total === 0 ? 0 : passed / total;
}

export function percent(rate: number): string {
  return `${Math.round(rate * 100)}%`;
}

function each(sum: number, { total }: Row): number {
  return total === 0 ? 0 : sum / total;
}
