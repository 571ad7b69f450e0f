// These pages are made from the tables in the code. After changing one, run: npx vitest run test/docs -u
import { format } from "prettier";
import { expect, test } from "vitest";
import { usage } from "../../dsl/check/check-call.ts";
import { FAULT_CODES } from "../../dsl/fault.ts";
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
    "Each fault has a stable code, the file, line and column of the offending word, and a hint where there is one. `cogwright check` reports all that it finds in one run.",
    table("Code", Object.entries(FAULT_CODES)),
  );
  await expect(await text).toMatchFileSnapshot("../../docs/faults.md");
});
