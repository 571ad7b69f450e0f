import { InvalidArgumentError, type Command } from "commander";
import { gameCommand, readInteger, type GameFlags } from "./options.ts";

export interface ServeFlags extends GameFlags {
  readonly port?: number;
  readonly host?: string;
  readonly open?: boolean;
  readonly export?: string;
}

export function addServeCommand(program: Command): void {
  const command = gameCommand(program, "serve", "open the web app, with one game or all the bundled ones")
    .option("--port <number>", "listen on this port; 0 picks a free one", readPort)
    .option("--host <address>", "listen on this address instead of 127.0.0.1")
    .action(async (game: string | undefined, flags: ServeFlags) => {
      const { serve } = await import("./serve/serve.ts");
      await serve(game, flags);
    });
  command.registeredArguments[0]!.argOptional();
}

function readPort(text: string): number {
  const port = readInteger(text);
  if (port < 0 || port > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return port;
}
