import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { InputError, loadGame } from "../node.ts";
import { gameCommand, kindsOption, loadOptions, type GameFlags } from "./options.ts";
import { print, printJson } from "./terminal.ts";
import { writeWhole } from "./write-whole.ts";

interface Flags extends GameFlags {
  readonly out: string;
  readonly kind?: string[];
  readonly force?: boolean;
}

export function addExportCommand(program: Command): void {
  gameCommand(program, "export", "write a game's cards as a spreadsheet")
    .requiredOption("--out <file>", "a .xlsx, .csv or .tsv file")
    .addOption(kindsOption())
    .option("--force", "overwrite the file if it exists")
    .option("--json", "print the result as JSON")
    .action(async (location: string, flags: Flags, command: Command) => {
      const { exportSheet, SHEET_FORMATS } = await import("../authoring/sheets/index.ts");
      const { out, kind: kinds, force } = flags;
      const format =
        SHEET_FORMATS.find((ending) => path.extname(out).toLowerCase() === `.${ending}`) ??
        command.error("error: the name after --out must end in .xlsx, .csv or .tsv");
      if (existsSync(out) && !force)
        throw new InputError(
          `${out} already exists. Export under another name, or overwrite it with --force.`,
        );
      const game = await loadGame(location, loadOptions(flags));
      await writeWhole(out, await exportSheet(game, { kinds, format }));
      if (flags.json) printJson({ written: [out] });
      else print([`Wrote ${out}.`]);
    });
}
