// A block marked `file=NAME` is written out, and one marked `edit=NAME` replaces that key's line in it.
// In a `console` block, `$` starts a command, `>` is what is
// typed into it, and every other line must appear in its output.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

const pages = readdirSync("docs")
  .map((page) => `docs/${page}`)
  .filter((page) => page.endsWith(".md") && readFileSync(page, "utf8").includes("```console"));

test.for(pages)("the examples in %s run as shown", (page) => {
  const { write, run, pathOf } = workshop();
  for (const [, language, use, file, text] of readFileSync(page, "utf8").matchAll(
    /^```(\w+)(?: (file|edit)=(\S+))?\n(.*?)^```/gms,
  )) {
    if (use === "file") write(file!, text!);
    if (use === "edit")
      write(
        file!,
        readFileSync(pathOf(file!), "utf8").replace(new RegExp(`${text!.split(":")[0]}:.*\n`), text!),
      );
    for (const example of language === "console" ? text!.split(/^\$ cogwright /m).slice(1) : []) {
      const [command, ...lines] = example.trim().split("\n");
      const { stdout, stderr } = run(
        command!,
        lines.filter((line) => line.startsWith(">")).map((line) => line.slice(2)),
      );
      for (const line of lines.filter((each) => !each.startsWith(">")))
        expect(stdout + stderr, command).toContain(line);
    }
  }
});

test("the library's example plays a game to its end", () => {
  const [, script] = /```js\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"))!;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script!], { encoding: "utf8" }),
  ).toMatch(/^The game is over/);
});
