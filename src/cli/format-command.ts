import type { Command } from "commander";
import { locateGame, renderDiagnostic } from "../node.ts";
import { counted, print, printJson } from "./terminal.ts";
import { writeWhole } from "./write-whole.ts";

interface FormatFlags {
  readonly check?: boolean;
  readonly for?: string;
  readonly json?: boolean;
}

export function addFormatCommand(program: Command): void {
  program
    .command("format")
    .description("lay out a game's YAML, and the effects and expressions in it")
    .argument("<path...>", "a game, a mod, a file of either, a folder of them, or a bundled game's name")
    .option("--check", "change nothing, and fail if a file is not laid out")
    .option("--for <game>", "the game of a mod that is not beside it")
    .option("--json", "print the result as JSON")
    .action(format);
}

async function format(locations: string[], flags: FormatFlags): Promise<void> {
  const [{ formatFiles }, { gatherProjects }, { prettierSettings }] = await Promise.all([
    import("../authoring/format/format-files.ts"),
    import("./format-projects.ts"),
    import("../prettier-settings.ts"),
  ]);
  const game = flags.for === undefined ? undefined : locateGame(flags.for);
  const { projects, faults: diagnostics } = await gatherProjects(locations.map(locateGame), game);
  const files = projects.flatMap(({ paths }) => paths).length;
  const changed: string[] = [];
  for (const { sources, paths } of projects)
    for (const file of await formatFiles(sources, { paths, prettier: prettierSettings })) {
      diagnostics.push(...file.diagnostics);
      if (!file.changed) continue;
      if (!flags.check) await writeWhole(file.path, file.text);
      changed.push(file.path);
      if (!flags.json) print([`${flags.check ? "Not laid out:" : "Formatted"} ${file.path}`]);
    }
  if (diagnostics.length > 0 || (flags.check && changed.length > 0)) process.exitCode = 1;
  if (flags.json) return printJson({ files, changed, diagnostics });
  print(
    diagnostics.flatMap((diagnostic) => [renderDiagnostic(diagnostic), ""]),
    process.stderr,
  );
  const left =
    diagnostics.length > 0 ? ` Left as it is: text with ${counted(diagnostics.length, "fault")}.` : "";
  print([
    `${changed.length} of ${counted(files, "file")} ${flags.check ? "would change" : "changed"}.${left}`,
  ]);
}
