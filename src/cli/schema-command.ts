import { InvalidArgumentError, type Command } from "commander";
import { loadSources } from "../node.ts";
import { YAML_FILE } from "../pipeline/file-names.ts";
import { gameCommand, loadOptions, type GameFlags } from "./options.ts";
import { print, printJson } from "./terminal.ts";
import { checkReplaceable, writeWhole } from "./write-whole.ts";

function readOut(file: string): string {
  if (YAML_FILE.test(file))
    throw new InvalidArgumentError("A schema is JSON, and must not take the place of a game's file.");
  return file;
}

export function addSchemaCommand(program: Command): void {
  gameCommand(program, "schema", "write the JSON Schema of a game's files and mods, for any YAML editor")
    .option("--out <file>", "write it to this file, not to standard output", readOut)
    .option("--json", "print faults as JSON too")
    .action(async (location: string, flags: GameFlags & { out?: string }) => {
      const { gameSchema } = await import("../authoring/language/schema/game-schema.ts");
      const schema = gameSchema(await loadSources(location, loadOptions(flags), false));
      if (flags.out === undefined) return printJson(schema);
      await checkReplaceable(flags.out, "a schema", (text) =>
        /"\$schema":\s*"https?:\/\/json-schema\.org\//.test(text),
      );
      await writeWhole(flags.out, `${JSON.stringify(schema, null, 2)}\n`);
      if (flags.json) printJson({ file: flags.out });
      else print([`Wrote ${flags.out}.`]);
    });
}
