import path from "node:path";
import { InvalidArgumentError, type Command } from "commander";
import { CSV_COLUMNS, reportCsv } from "../balance/report-csv.ts";
import { PAGE_START, reportPage } from "../balance/report-page.ts";
import type { Report, Simulation } from "../balance/summarise.ts";
import { findingsOf, outcomesOf, simulationTables, type ReportTable } from "../balance/tables.ts";
import { counted, print, printJson, wrap, type Line } from "./terminal.ts";
import { checkReplaceable, writeWhole } from "./write-whole.ts";

export interface OutputFlags {
  readonly json?: boolean;
  /** True where it names no file. */
  readonly report?: string[] | true;
}

interface Format {
  readonly write: (simulation: Simulation, report: Report) => string | Promise<string>;
  readonly isReport: (text: string) => boolean;
}

const FORMATS: Readonly<Record<string, Format>> = {
  ".html": { write: reportPage, isReport: (text) => text.startsWith(PAGE_START) },
  ".csv": { write: reportCsv, isReport: (text) => text.trimStart().startsWith(`${CSV_COLUMNS.join()}\r\n`) },
  ".json": {
    write: (simulation) => `${JSON.stringify(simulation, null, 2)}\n`,
    isReport: (text) => text.startsWith('{\n  "game": ') && text.includes('"neverDecide"'),
  },
};

const TONES = { clear: "green", note: "yellow", alarm: "red" } as const;

const formatOf = (file: string): Format | undefined => FORMATS[path.extname(file).toLowerCase()];
const filesOf = ({ report }: OutputFlags): string[] => (Array.isArray(report) ? report : []);

export function withReportOption(command: Command, description: string): Command {
  return command.option("--report [file]", description, (file: string, earlier?: string[] | true) => {
    if (!formatOf(file)) throw new InvalidArgumentError("Its name must end in .html, .csv or .json.");
    return [...(Array.isArray(earlier) ? earlier : []), file];
  });
}

export async function checkReportFiles(flags: OutputFlags): Promise<void> {
  for (const file of filesOf(flags)) await checkReplaceable(file, "a report", formatOf(file)!.isReport);
}

export async function showSimulation(simulation: Simulation, flags: OutputFlags): Promise<void> {
  // Files come first, since a reader of the output that leaves early ends the process.
  try {
    for (const file of filesOf(flags)) {
      await writeWhole(file, await formatOf(file)!.write(simulation, simulation.report!));
      print([`Wrote ${file}`], process.stderr);
    }
  } finally {
    if (flags.json) printJson(simulation);
    else print(drawSimulation(simulation));
  }
}

function drawSimulation(simulation: Simulation): Line[] {
  const { game, games, choices, seed, report } = simulation;
  const findings = report ? findingsOf(simulation, report) : [];
  return [
    [["bold", game], `: ${counted(games, "game")}, ${counted(choices, "choice")}, seed ${seed}`],
    ...outcomesOf(simulation),
    ...(report ? [""] : []),
    ...findings.flatMap(({ title, text, tone }) => wrap([`${title}: `, [TONES[tone], text]], 2)),
    ...simulationTables(simulation).flatMap(drawReportTable),
  ];
}

export function drawReportTable({ head, rows, wordColumns, note }: ReportTable): Line[] {
  const widths = head.map((title, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), title.length),
  );
  const draw = (row: readonly string[]): string =>
    row
      .map((cell, column) =>
        cell.replaceAll("\n", " ")[column < wordColumns ? "padEnd" : "padStart"](widths[column]!),
      )
      .join("   ");
  return ["", [["bold", draw(head)]], ...rows.map(draw), ...(note ? wrap([["dim", note]], 0) : [])];
}
