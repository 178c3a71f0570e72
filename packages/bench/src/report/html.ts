import { type Report, type Share, wilson } from "./report.ts";
import { pairedLines, percent, rateOf, summaryTable } from "./table.ts";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: 0.35rem 0.6rem; border-bottom: 1px solid #8884; }
td { white-space: nowrap; }
svg { width: 100%; max-width: 48rem; font-size: 13px; fill: currentColor; }
rect { fill: #4c7fd6; } line { stroke: currentColor; stroke-width: 1.5; } .track { fill: #8882; }`;

const BAR = { left: 230, width: 400, height: 26 };

/** The report as one page that needs nothing else: no script, font or request. */
export function htmlReport(report: Report): string {
  const { file, model, team, attempts, seed, isolation, strategies } = report;
  const { header, rows } = summaryTable(report);
  const rowOf = (tag: string, cells: string[]) => `<tr>${cells.map((cell) => element(tag, cell)).join("")}</tr>`;
  const listOf = (lines: string[]) => `<ul>${lines.map((line) => element("li", line)).join("")}</ul>`;
  const byRound = strategies.flatMap(({ strategy, byRound }) =>
    byRound.map((share, index): Bar => [`${strategy}, ${index + 1}`, share]),
  );
  const byCategory = strategies.flatMap(({ strategy, byCategory }) =>
    Object.entries(byCategory).map(([category, share]): Bar => [`${strategy}, ${category}`, share]),
  );
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `${element("title", `Reflexion bench: ${file}`)}<style>${STYLE}</style>`,
    element("h1", `${model} on ${file}`),
    element("p", `The ${team} team, ${attempts} attempts, seed ${seed}, under ${isolation}. Lines are 95% intervals.`),
    chart(
      "Passed the final scoring",
      strategies.map((row) => [row.strategy, row]),
    ),
    `<table>${rowOf("th", header)}${rows.map((row) => rowOf("td", row)).join("")}</table>`,
    listOf(strategies.map(({ strategy, note }) => `${strategy}: ${note}`)),
    element("h2", "Case by case"),
    listOf(pairedLines(report)),
    chart("Passed the visible check, by attempt", byRound),
    chart("Passed the visible check, by the failure before", byCategory),
    "</html>\n",
  ].join("\n");
}

type Bar = [label: string, share: Share];

function chart(title: string, bars: readonly Bar[]): string {
  if (bars.length === 0) return "";
  const x = (rate: number) => (BAR.left + rate * BAR.width).toFixed(1);
  const drawn = bars.map(([label, share], index) => {
    const [low, high] = wilson(share);
    return `<g transform="translate(0 ${index * BAR.height})">
<text y="16">${escaped(label)}</text>
<rect class="track" x="${BAR.left}" y="3" width="${BAR.width}" height="18"/>
<rect x="${BAR.left}" y="3" width="${(rateOf(share) * BAR.width).toFixed(1)}" height="18"/>
<line x1="${x(low)}" x2="${x(high)}" y1="12" y2="12"/>
<text x="${BAR.left + BAR.width + 10}" y="16">${percent(rateOf(share))} of ${share.total}</text></g>`;
  });
  return `${element("h2", title)}<svg viewBox="0 0 740 ${bars.length * BAR.height}">${drawn.join("")}</svg>`;
}

function element(tag: string, text: string): string {
  return `<${tag}>${escaped(text)}</${tag}>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
