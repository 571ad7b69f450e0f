import { whole } from "./figures.ts";
import { Charts } from "./report-charts.ts";
import type { Report, Simulation } from "./summarise.ts";
import { findingsOf, outcomesOf, simulationTables, type ReportTable } from "./tables.ts";

export const PAGE_START = '<!DOCTYPE html><html lang="en" data-cogwright="report">';

/** A chart of more would be too long to read. Outliers come first, and the table has all. */
const MOST_CHARTED = 120;

const STYLE = `
:root { color-scheme: light dark; --plain: #2b62b0; --faint: #858b94; --alarm: #c4302b; --warning: #9a6200; --good: #1d7a46; --line: #8884; }
@media (prefers-color-scheme: dark) { :root { --plain: #7db0f5; --alarm: #ff8078; --warning: #e8b04c; --good: #62c98f; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1040px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { margin: 0; } h2 { margin: 2.5rem 0 0.5rem; border-bottom: 1px solid var(--line); }
p { margin: 0.4rem 0; max-width: 48rem; }
.findings, .charts { display: grid; gap: 1rem; margin: 1rem 0; }
.findings { grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr)); }
.charts { grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr)); }
.findings div { border: 1px solid var(--line); border-top: 4px solid var(--alarm); border-radius: 4px; padding: 0.6rem 0.8rem; }
.findings .clear { border-top-color: var(--good); } .findings .note { border-top-color: var(--warning); }
dt { font-weight: 600; } dd { margin: 0.3rem 0 0; }
.charts svg { width: 100%; font-size: 12px; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
.words { text-align: left; }
.dominant, .dead, .unplayed { color: var(--alarm); font-weight: 600; } .essential { color: var(--warning); font-weight: 600; }
`;

/** One self-contained page. All text goes in through the DOM, so a name from content cannot become markup. */
export async function reportPage(simulation: Simulation, report: Report): Promise<string> {
  const [plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom")]);
  const { document } = parseHTML(`${PAGE_START}<head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><style>${STYLE}</style></head><body></body></html>`);
  const element = (
    tag: string,
    children: readonly unknown[],
    attributes: Record<string, string> = {},
  ): unknown => {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    for (const child of children) made.append(child as string);
    return made;
  };
  const tables = simulationTables(simulation);
  const drawTable = ({ id, head, rows, wordColumns, note }: ReportTable): unknown[] => {
    const row = (tag: string, cells: readonly string[]): unknown =>
      element(
        "tr",
        cells.map((cell, i) => {
          const flag = id === "cards" && tag === "td" && head[i] === "Flag" ? cell : "";
          return element(tag, [cell], i < wordColumns ? { class: `words ${flag}` } : {});
        }),
      );
    const table = element("table", [
      element("thead", [row("th", head)]),
      element(
        "tbody",
        rows.map((cells) => row("td", cells)),
      ),
    ]);
    return [
      ...(note ? [element("p", [note])] : []),
      element("div", [table], { class: "scroll", tabindex: "0" }),
    ];
  };
  const section = (
    title: string,
    ids: readonly ReportTable["id"][],
    caption: string,
    draw: () => unknown[],
  ): unknown[] => {
    const own = tables.filter(({ id }) => ids.includes(id));
    if (own.length === 0) return [];
    const figures = draw().map((chart) =>
      element("div", [chart], { role: "img", "aria-label": `${title}: a chart of the table below` }),
    );
    return [
      element("h2", [title]),
      element("p", [caption]),
      element("div", figures, { class: "charts" }),
      ...own.flatMap(drawTable),
    ];
  };

  const charts = new Charts(plot, document);
  const { game, games, seed, seats, bots } = simulation;
  const { length, scores } = report;
  const cards = report.cards.slice(0, MOST_CHARTED);
  const findings = findingsOf(simulation, report).map(({ title, text, tone }) =>
    element("div", [element("dt", [title]), element("dd", [text])], { class: tone }),
  );
  const players = bots.map(({ bot, seats: count }) => (count > 1 ? `${count} × ${bot}` : bot)).join(", ");
  // Linkedom writes a title's text unescaped.
  document.head.append(element("title", [`${game.replaceAll(/[<&]/g, " ")}: balance report`]) as string);
  const main = element("main", [
    element("h1", [game]),
    element("p", [`${whole(games)} games between ${players}, with seed ${seed}.`]),
    element("p", [
      `${outcomesOf(simulation)
        .map((line) => line.trim())
        .join(" · ")}`,
    ]),
    element("dl", findings, { class: "findings" }),
    ...section(
      "Wins",
      ["seats", "bots"],
      "Lines are 95% intervals. The band is within 5 points of a fair share.",
      () => [
        charts.wins(seats.map((seat, i) => ({ ...seat, label: `Seat ${i + 1}` }))),
        ...(bots.length > 1 ? [charts.wins(bots.map((bot) => ({ ...bot, label: bot.bot })))] : []),
      ],
    ),
    ...section("Length and scores", ["spreads"], "Of finished games. The dashed line is the median.", () => [
      ...(length ? [charts.histogram(length, "Choices in a game", "Games")] : []),
      ...(scores ? [charts.histogram(scores, "Score", "Players")] : []),
    ]),
    ...section(
      "Cards and spots",
      ["cards"],
      "Outliers come first. The dashed lines are where a card becomes dominant or dead, and a grey worth may be chance.",
      () => [charts.worth(cards), charts.takeRates(cards)],
    ),
    ...section(
      "Criteria that never decide",
      ["criteria"],
      "These never put a candidate out, with these bots at these levels.",
      () => [],
    ),
  ]);
  document.body.append(main as string);
  return String(document);
}
