// These pages are made from the tables in the code. After changing one, run: npx vitest run test/docs -u
import { format } from "prettier";
import { expect, test } from "vitest";
import { usage } from "../../dsl/check/check-call.ts";
import { FAULT_CODES, WARNING_CODES } from "../../dsl/fault.ts";
import { FUNCTIONS, parametersOf, VERBS, type Builtin } from "../../dsl/model/builtins.ts";

const table = (heading: string, rows: string[][]) =>
  [
    `| ${heading} | Meaning |`,
    "| --- | --- |",
    ...rows.map(([form, meaning]) => `| \`${form}\` | ${meaning} |`),
  ].join("\n");

const builtins = (heading: string, entries: Record<string, Builtin>, style: "verb" | "function") =>
  table(
    heading,
    Object.entries(entries).map(([name, builtin]) => [
      usage(name, parametersOf(builtin), style),
      builtin.doc,
    ]),
  );

const page = (...parts: string[]) => format(parts.join("\n\n"), { parser: "markdown" });

test("the page of built-ins is up to date", async () => {
  const text = page(
    "# Built-ins",
    "The core's verbs and functions. [The language](language.md) has the forms that join them.",
    builtins("Verb", VERBS, "verb"),
    builtins("Function", FUNCTIONS, "function"),
  );
  await expect(await text).toMatchFileSnapshot("../../docs/builtins.md");
});

test("the page of faults is up to date", async () => {
  const text = page(
    "# Faults",
    "Each fault has a stable code, the file, line and column of the offending word, and a hint where there is one. `cogwright check` reports all that it finds in one run, in scenarios and scripts too. A bundled game's scenarios are verified only when it is given by its path.",
    table("Code", Object.entries(FAULT_CODES)),
    "## Warnings",
    "Once a game has no fault, `check` and [editors](editors.md) warn of what is legal but surely unintended. Warnings leave the exit status 0, and the game loads. With `--mod`, only the mods' own files are warned of, and only their own scenarios and scripts are verified.",
    table("Code", Object.entries(WARNING_CODES)),
    "A game with neither `play` nor an automa has no unused lists, options or cards. Where players bring decks, a card with a `script`, or more than ten cards outside the decks, are taken for a collection to build decks from.",
  );
  await expect(await text).toMatchFileSnapshot("../../docs/faults.md");
});
