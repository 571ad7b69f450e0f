// Each page's blocks are carried out in order, in one folder:
//   file=NAME            is written out, for a later command to use.
//   becomes=NAME         is what that file now holds.
//   mod=GAME [under=A.B] is a sound mod of that game, placed under those keys. Its scenarios pass.
//   console [status=1]   `$` starts a command, `>` is typed into it, and every other line is in its output.
//   sh games=N           is run line by line, with only so many games in a comparison.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blocksOf, PAGES, project } from "./support.ts";

type Project = ReturnType<typeof project>;
type Block = ReturnType<typeof blocksOf>[number];

/** `command > FILE` keeps the output. */
function expectRun(folder: Project, line: string, shown: string[] = [], expected = 0) {
  const [, program, words, kept] = /^(\w+) (.*?)(?: > (\S+))?$/.exec(line)!;
  const typed = shown.filter((each) => each.startsWith(">")).map((each) => each.slice(2));
  const { status, stdout, stderr } =
    program === "node"
      ? spawnSync(process.execPath, [words!], { cwd: folder.pathOf("."), encoding: "utf8", timeout: 50_000 })
      : folder.run(words!, typed);
  expect(status, `${line}\n${stdout}${stderr}`).toBe(expected);
  for (const each of shown) if (!each.startsWith(">")) expect(stdout + stderr, line).toContain(each);
  if (kept) folder.write(kept, stdout);
}

function expectSoundMod(folder: Project, { marks: { mod, under }, text }: Block) {
  const keys: string[] = under?.split(".") ?? [];
  const nested = keys.reduceRight((inner, key) => `${key}:\n${inner.replaceAll(/^(?=.)/gm, "  ")}`, text);
  folder.write("excerpt.yaml", `mod: { name: Excerpt, for: ${mod} }\n${nested}`);
  const command = /^scenarios:/m.test(text) ? `test ${mod} --only excerpt` : `check ${mod}`;
  expectRun(folder, `cogwright ${command} --mod excerpt.yaml`);
}

function carryOut(folder: Project, block: Block) {
  const { language, marks, text } = block;
  if (marks.file) folder.write(marks.file, text);
  if (marks.becomes) expect(readFileSync(folder.pathOf(marks.becomes), "utf8")).toBe(text);
  if (marks.mod) expectSoundMod(folder, block);
  if (marks.games)
    for (const line of text.trim().split("\n")) {
      const command = line.replace(/^npx | +#.*/g, "");
      expectRun(folder, command.includes(" compare ") ? `${command} --games ${marks.games}` : command);
    }
  if (language === "console")
    for (const example of text.split(/^\$ /m).slice(1)) {
      const [command, ...shown] = example.trim().split("\n");
      expectRun(folder, command!, shown, Number(marks.status ?? 0));
    }
}

const isRun = ({ language, marks }: Block) => language === "console" || Object.keys(marks).length > 0;

test.for(PAGES.filter((page) => blocksOf(page).some(isRun)))(
  "the examples in %s run as shown",
  { timeout: 180_000 },
  (page) => {
    const folder = project();
    for (const block of blocksOf(page)) carryOut(folder, block);
  },
);

test("only examples that need an installation, an editor or a publisher's cards are left out", () => {
  const left = PAGES.flatMap((page) =>
    blocksOf(page).flatMap((block) => (isRun(block) || !block.language ? [] : `${page} ${block.language}`)),
  );
  expect(left).toEqual([
    "README.md sh",
    "docs/editors.md sh",
    "docs/editors.md lua",
    "docs/importing.md sh",
    "docs/importing.md text",
  ]);
});
