import { writeSeparated } from "../pipeline/import/write-separated.ts";
import type { Estimate } from "./statistics.ts";
import type { Report, Simulation, WinRecord } from "./summarise.ts";

export const CSV_COLUMNS = [
  "section",
  "id",
  "name",
  "kind",
  "flag",
  "count",
  "out_of",
  "rate",
  "rate_low",
  "rate_high",
  "worth",
  "worth_low",
  "worth_high",
  "significant",
  "mean_score",
] as const;

type Row = Partial<Record<(typeof CSV_COLUMNS)[number], string | number | boolean | null>>;

/** One table for a spreadsheet to filter by its first column. */
export function reportCsv({ seats, bots, finished }: Simulation, report: Report): string {
  const wins = ({ wins: count, winRate, meanScore }: WinRecord): Row => ({
    count,
    out_of: finished,
    ...columnsOf("rate", winRate),
    mean_score: rounded(meanScore),
  });
  const rows: Row[] = [
    ...report.cards.map(({ id, name, kind, flag, offered, taken, takeRate, worth, significant }) => ({
      section: "card",
      id,
      name,
      kind,
      flag,
      count: taken,
      out_of: offered,
      significant,
      ...columnsOf("rate", takeRate),
      ...columnsOf("worth", worth),
    })),
    ...seats.map((seat, i) => ({
      section: "seat",
      id: i + 1,
      name: seat.seat,
      flag: seat.unfair ? "unfair" : null,
      ...wins(seat),
    })),
    ...bots.map((bot) => ({ section: "bot", name: bot.bot, ...wins(bot) })),
    ...report.neverDecide.map(({ list, position, rule, applied }) => ({
      section: "criterion",
      id: `${list} ${position}`,
      name: rule,
      flag: "never decides",
      count: 0,
      out_of: applied,
    })),
    ...(["length", "scores"] as const).flatMap((section) =>
      (report[section]?.counts ?? []).map(([id, count]) => ({ section, id, count })),
    ),
  ];
  return writeSeparated([CSV_COLUMNS, ...rows.map((row) => CSV_COLUMNS.map((column) => row[column]))]);
}

function columnsOf(name: "rate" | "worth", estimate: Estimate | null): Row {
  if (!estimate) return {};
  return {
    [name]: rounded(estimate.value),
    [`${name}_low`]: rounded(estimate.low),
    [`${name}_high`]: rounded(estimate.high),
  };
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}
