import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { Argument, type Command } from "commander";
import { bundledGames, InputError, locateGame } from "../node.ts";
import type { Sort } from "./new-files.ts";
import { readFolder } from "./options.ts";
import { forShell, print, printJson } from "./terminal.ts";

const FIRST_USES: Readonly<Record<Sort, string>> = { game: "play", mod: "play", automa: "companion" };

export function addNewCommand(program: Command): void {
  program
    .command("new")
    .description("start a game, a mod, or an automa for a game that is not modelled")
    .addArgument(new Argument("<what>", "what to start").choices(Object.keys(FIRST_USES)))
    .argument("<folder>", "where to put it, which also names it", readFolder)
    .option("--for <game>", "the game that a mod changes")
    .option("--json", "print the result as JSON")
    .action(async (sort: Sort, folder: string, flags: { for?: string; json?: boolean }, command: Command) => {
      if (sort === "mod" && flags.for === undefined) command.error("error: a mod needs --for <game>");
      if (sort !== "mod" && flags.for !== undefined) command.error("error: only a mod takes --for");
      const { newFiles } = await import("./new-files.ts");
      const files = await newFiles(sort, folder, flags.for);
      await refuseTaken(folder, Object.keys(files), flags.for);
      await writeNew(folder, files);
      if (flags.json) return printJson({ files: Object.keys(files) });
      const own = forShell(bundledGames().includes(folder) ? `./${folder}` : folder);
      const game = flags.for === undefined ? own : `${forShell(flags.for)} --mod ${own}`;
      print([
        ...Object.keys(files).map((file) => `Wrote ${file}`),
        "Next:",
        ...["check", "test", FIRST_USES[sort]].map((use) => `  cogwright ${use} ${game}`),
      ]);
    });
}

async function refuseTaken(
  folder: string,
  files: readonly string[],
  game: string | undefined,
): Promise<void> {
  const { findYaml, keepApart } = await import("./keep-apart.ts");
  const existing = files.find((file) => existsSync(file));
  const taken = existing ? path.relative(folder, existing) : await findYaml(folder, ["mods"]);
  if (taken) throw new InputError(`${folder} already holds ${taken}. Name a new folder.`);
  await keepApart(folder, game === undefined ? [] : [locateGame(game)]);
}

async function writeNew(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
  try {
    for (const [file, text] of Object.entries(files)) {
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, text, { flag: "wx" });
    }
  } catch (error) {
    throw new InputError(`Cannot write in ${folder}: ${(error as Error).message}`);
  }
}
