import { Option, type Command } from "commander";

export function addLspCommand(program: Command): void {
  program
    .command("lsp")
    .description("run the language server, which an editor starts")
    .option("--stdio", "talk on standard input and output, as it always does")
    // The protocol's library reads this for itself.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => {
      const { serve } = await import("../lsp/server.ts");
      serve(program.version()!);
    });
}
