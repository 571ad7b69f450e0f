import type { Command } from "commander";
import { loadGame, locateGame } from "../node.ts";
import { MAX_FILE_BYTES } from "../pipeline/limits.ts";
import { readBytes } from "../pipeline/load-files.ts";
import { gameCommand, loadOptions, readFolder, type GameFlags } from "./options.ts";
import { isSamePath } from "./real-path.ts";
import { forShell, print, printJson, wrap } from "./terminal.ts";

interface Flags extends GameFlags {
  readonly out: string;
  readonly kind?: string;
  readonly name?: string;
  readonly force?: boolean;
}

export function addImportCommand(program: Command): void {
  gameCommand(program, "import", "turn spreadsheets, card databases and deck lists into a mod")
    .argument("<files...>", ".csv, .tsv or .xlsx files; .json card files; .json, .md or .txt deck lists")
    .requiredOption("--out <folder>", "the mod's folder, new or to be updated", readFolder)
    .option("--kind <kind>", "the kind of the rows that do not say their own")
    .option("--name <title>", "the title of a new mod")
    .option("--force", "overwrite files that have been edited since they were imported")
    .option("--json", "print the report as JSON")
    .action(async (location: string, names: string[], flags: Flags) => {
      const { describeImport, importFiles, OverwriteError } = await import("../authoring/sheets/index.ts");
      const { readMod, writeMod } = await import("./import-folder.ts");
      const { keepApart } = await import("./keep-apart.ts");
      const { out } = flags;
      // The mod that is being updated is no part of the game that its cards are compared with.
      const mods = flags.mod?.filter((mod) => !isSamePath(mod, out));
      const game = await loadGame(location, { ...loadOptions(flags), mods });
      await keepApart(out, [locateGame(location), ...(mods ?? [])]);
      const sources = [];
      for (const name of new Set(names)) sources.push({ name, bytes: await readBytes(name, MAX_FILE_BYTES) });
      const existing = await readMod(out);
      const { files, ...report } = await importFiles(game, sources, { ...flags, existing }).catch((error) => {
        if (error instanceof OverwriteError)
          error.message +=
            " Move what is worth keeping to another file of the mod, then import with --force.";
        throw error;
      });
      const written = await writeMod(out, files, existing);
      if (flags.json) return printJson({ written, ...report });
      const outcome = written.length > 0 ? `Wrote ${written.join(", ")}.` : `${out} is up to date.`;
      print(
        [...describeImport(report), `${outcome} Use it with --mod ${forShell(out)}`].flatMap((line) =>
          wrap([line], 2),
        ),
      );
    });
}
