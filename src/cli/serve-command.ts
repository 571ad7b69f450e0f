import { InvalidArgumentError, Option, type Command } from "commander";
import { gameCommand, loadOptions, readInteger, type GameFlags } from "./options.ts";
import type { Listening } from "./serve/serve.ts";

interface Flags extends GameFlags, Listening {
  readonly export?: string;
}

/** A browser keeps saves and mods by address, so the port must not wander. */
const DEFAULT_PORT = 7420;

export function addServeCommand(program: Command): void {
  const exporting = new Option("--export <folder>", "write the app to a folder, for any static host");
  const command = gameCommand(program, "serve", "run the web app, with one game or all the bundled ones")
    .option("--port <number>", "listen on this port; 0 picks a free one", readPort, DEFAULT_PORT)
    .option(
      "--host <address>",
      "listen on this address; 0.0.0.0 lets other devices in",
      readHost,
      "127.0.0.1",
    )
    .option("--open", "open it in your browser")
    .addOption(exporting.conflicts(["port", "host", "open"]))
    .action(async (game: string | undefined, flags: Flags) => {
      if (game === undefined && (flags.mod ?? flags.option))
        command.error("error: --mod and --option need a game to apply to");
      const { Library } = await import("./serve/library.ts");
      const library = await Library.open(game, loadOptions(flags));
      if (flags.export === undefined) await (await import("./serve/serve.ts")).serve(library, flags);
      else await (await import("./serve/export-app.ts")).exportApp(library, flags.export);
    });
  command.registeredArguments[0]!.argOptional();
}

function readPort(text: string): number {
  const port = readInteger(text);
  if (port < 0 || port > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return port;
}

/** Node takes an empty address to mean every network. */
function readHost(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text.trim();
}
