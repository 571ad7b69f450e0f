import path from "node:path";
import type { Command } from "commander";
import { InputError, locateGame, renderDiagnostic, type Diagnostic } from "../node.ts";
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
  const [{ formatFiles }, { projectsAt }, { prettierSettings }] = await Promise.all([
    import("../authoring/paper/format-files.ts"),
    import("./format-projects.ts"),
    import("./format-settings.ts"),
  ]);
  const seen = new Set<string>();
  const changed: string[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const location of locations.map(locateGame)) {
    let isEmpty = true;
    for await (const project of projectsAt(location, flags.for && locateGame(flags.for))) {
      isEmpty &&= project.paths.length === 0;
      const paths = project.paths.filter((file) => !seen.has(path.resolve(file)));
      for (const file of await formatFiles(project.sources, { paths, prettier: prettierSettings })) {
        seen.add(path.resolve(file.path));
        diagnostics.push(...file.diagnostics);
        if (!file.changed) continue;
        if (!flags.check) await writeWhole(file.path, file.text);
        changed.push(file.path);
        if (!flags.json) print([`${flags.check ? "Not laid out:" : "Formatted"} ${file.path}`]);
      }
    }
    if (isEmpty)
      throw new InputError(
        `${location} is no part of a game or a mod: no file there has a "game" section with a name, or a "mod" section.`,
      );
  }
  if (diagnostics.length > 0 || (flags.check && changed.length > 0)) process.exitCode = 1;
  if (flags.json) return printJson({ files: seen.size, changed, diagnostics });
  print(
    diagnostics.flatMap((diagnostic) => [renderDiagnostic(diagnostic), ""]),
    process.stderr,
  );
  const left =
    diagnostics.length > 0 ? ` What has ${counted(diagnostics.length, "fault")} is left as it is.` : "";
  print([
    `${changed.length} of ${counted(seen.size, "file")} ${flags.check ? "would change" : "changed"}.${left}`,
  ]);
}
