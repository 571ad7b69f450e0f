import type * as ObservablePlot from "@observablehq/plot";
import { percent, points, whole } from "./figures.ts";
import type { Estimate, Spread } from "./statistics.ts";
import { DEAD, DOMINANT, type CardRecord } from "./summarise-cards.ts";
import { UNFAIR, type WinRecord } from "./summarise.ts";

/** Half of the page's width, in the charts' own units. */
const WIDTH = 500;
const ROW_HEIGHT = 20;
const LONGEST_LABEL = 26;
const MOST_BARS = 40;

const [PLAIN, FAINT, ALARM, WARNING] = ["var(--plain)", "var(--faint)", "var(--alarm)", "var(--warning)"];

interface Row {
  readonly label: string;
  readonly estimate: Estimate | null;
  readonly colour: string;
}

/** Draws a report's charts as SVG. The page gives their colours, for light and for dark. */
export class Charts {
  private readonly plot: typeof ObservablePlot;
  private readonly document: ObservablePlot.PlotOptions["document"];

  constructor(plot: typeof ObservablePlot, document: ObservablePlot.PlotOptions["document"]) {
    this.plot = plot;
    this.document = document;
  }

  wins(records: readonly (WinRecord & { label: string; unfair?: boolean | null })[]): unknown {
    const { plot } = this;
    const rows = records.map(({ label, winRate, unfair }) => ({
      label,
      estimate: winRate,
      colour: unfair ? ALARM : PLAIN,
    }));
    const fair = (offset: number) => (record: WinRecord) => record.fairRate + offset;
    const y = (_: unknown, i: number): number => i;
    return this.intervals(rows, "Win rate", percent, { tickFormat: "%", nice: true }, 34, [
      plot.barX(records, { x1: fair(-UNFAIR), x2: fair(UNFAIR), y, fill: FAINT, fillOpacity: 0.18 }),
      plot.tickX(records, { x: fair(0), y, stroke: FAINT }),
    ]);
  }

  worth(cards: readonly CardRecord[]): unknown {
    const rows = cards.map(({ name, worth, flag, significant }) => ({
      label: name,
      estimate: worth,
      colour: flag === "dominant" ? ALARM : flag === "essential" ? WARNING : significant ? PLAIN : FAINT,
    }));
    const tickFormat = (value: number): string => `${Math.round(1000 * value) / 10}`;
    return this.intervals(
      rows,
      "Worth, in points of win rate",
      points,
      { tickFormat, nice: true },
      ROW_HEIGHT,
      [this.plot.ruleX([0]), this.plot.ruleX([DOMINANT], { stroke: ALARM, strokeDasharray: "4 3" })],
    );
  }

  takeRates(cards: readonly CardRecord[]): unknown {
    const rows = cards.map(({ name, takeRate, flag }) => ({
      label: name,
      estimate: takeRate,
      colour: flag === "dead" ? ALARM : PLAIN,
    }));
    return this.intervals(
      rows,
      "Taken when offered",
      percent,
      { tickFormat: "%", domain: [0, 1] },
      ROW_HEIGHT,
      [this.plot.ruleX([DEAD], { stroke: ALARM, strokeDasharray: "4 3" })],
    );
  }

  histogram({ counts, min, max, median }: Spread, label: string, unit: string): unknown {
    const { plot } = this;
    // Bars of a whole number of values each, or some would hold more than others.
    const step = Math.ceil((max - min + 1) / MOST_BARS);
    const bars = new Map<number, number>();
    for (const [value, count] of counts) {
      const start = value - ((value - min) % step) - 0.5;
      bars.set(start, (bars.get(start) ?? 0) + count);
    }
    return this.draw(label, {
      height: 220,
      marginLeft: 56,
      x: { label },
      y: { label: unit, grid: true, ticks: 4, tickFormat: whole },
      marks: [
        plot.rectY([...bars], {
          x1: "0",
          x2: ([start]: [number]) => start + step,
          y: "1",
          fill: PLAIN,
          insetLeft: 1,
        }),
        plot.ruleX([median], { strokeDasharray: "4 3" }),
        plot.ruleY([0]),
      ],
    });
  }

  /** Rows go by their position, since two may have one name. */
  private intervals(
    rows: readonly Row[],
    label: string,
    word: (value: number) => string,
    x: ObservablePlot.ScaleOptions,
    rowHeight: number,
    guides: ObservablePlot.Markish[],
  ): unknown {
    const { plot } = this;
    const drawn = rows.flatMap(({ estimate, ...row }, y) => (estimate ? { ...row, ...estimate, y } : []));
    const labels = rows.map((row) =>
      row.label.length > LONGEST_LABEL ? `${row.label.slice(0, LONGEST_LABEL - 1)}…` : row.label,
    );
    const title = (row: (typeof drawn)[number]): string =>
      `${row.label}: ${word(row.value)} (${word(row.low)} to ${word(row.high)})`;
    return this.draw(label, {
      height: 56 + rowHeight * rows.length,
      marginLeft: 20 + 6.5 * Math.max(...labels.map(({ length }) => length)),
      marginTop: 44,
      marginBottom: 12,
      x: { ...x, label, axis: "top", grid: true, ticks: 6 },
      y: {
        type: "band",
        domain: [...rows.keys()],
        label: null,
        tickSize: 0,
        grid: true,
        tickFormat: (i: number) => labels[i],
      },
      color: { type: "identity" },
      marks: [
        ...guides,
        plot.ruleY(drawn, { y: "y", x1: "low", x2: "high", stroke: "colour", strokeWidth: 2 }),
        plot.dot(drawn, { y: "y", x: "value", fill: "colour", r: 4, title }),
      ],
    });
  }

  private draw(ariaLabel: string, options: ObservablePlot.PlotOptions): unknown {
    return this.plot.plot({
      document: this.document,
      width: WIDTH,
      marginRight: 24,
      marginBottom: 40,
      ariaLabel,
      ...options,
    });
  }
}
