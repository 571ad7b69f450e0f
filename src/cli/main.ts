import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { ContentError, InputError } from "../index.ts";
import { addCheckCommand } from "./check-command.ts";
import { addCompanionCommand } from "./companion-command.ts";
import { addCompareCommand } from "./compare-command.ts";
import { addDecideCommand } from "./decide-command.ts";
import { addExportCommand } from "./export-command.ts";
import { addFormatCommand } from "./format-command.ts";
import { addImportCommand } from "./import-command.ts";
import { addLspCommand } from "./lsp-command.ts";
import { addMergeCommand } from "./merge-command.ts";
import { addNewCommand } from "./new-command.ts";
import { addPlayCommand } from "./play-command.ts";
import { addPrintCommand } from "./print-command.ts";
import { addSchemaCommand } from "./schema-command.ts";
import { addServeCommand } from "./serve-command.ts";
import { addSimulateCommand } from "./simulate-command.ts";
import { counted, print, printJson } from "./terminal.ts";
import { addTestCommand } from "./test-command.ts";

const BAD_INPUT = 1;
const WRONG_USAGE = 2;

const program = new Command("cogwright")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();
for (const add of [
  addCheckCommand,
  addPlayCommand,
  addCompanionCommand,
  addDecideCommand,
  addSimulateCommand,
  addCompareCommand,
  addMergeCommand,
  addTestCommand,
  addImportCommand,
  addExportCommand,
  addServeCommand,
  addNewCommand,
  addFormatCommand,
  addPrintCommand,
  addSchemaCommand,
  addLspCommand,
])
  add(program);

let running: Command | undefined;
program.hook("preAction", (_, command) => void (running = command));

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError)
    return void (process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE);
  if (!(error instanceof ContentError || error instanceof InputError)) throw error;
  process.exitCode = BAD_INPUT;
  const diagnostics = error instanceof ContentError ? error.diagnostics : undefined;
  if (running?.opts().json) printJson(diagnostics ? { diagnostics } : { error: error.message });
  else
    print(
      [error.message, ...(diagnostics ? ["", counted(diagnostics.length, "fault")] : [])],
      process.stderr,
    );
});
