import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeTogether } from "../../src/cli/write-whole.ts";
import { GAME } from "../authoring/sheets/support.ts";
import { workshop } from "../support/cli.ts";

test("if one of a set of files cannot be written, none is replaced", async () => {
  const { pathOf } = workshop({ "m/a.yaml": "old" });
  const writing = writeTogether([
    [pathOf("m/a.yaml"), "new"],
    [pathOf("m/missing/b.yaml"), "new"],
  ]);
  await expect(writing).rejects.toThrow("its folder does not exist");
  expect(readdirSync(pathOf("m"))).toEqual(["a.yaml"]);
  expect(readFileSync(pathOf("m/a.yaml"), "utf8")).toBe("old");
});

test("schema replaces a schema, and no other file", () => {
  const { run, pathOf } = workshop({ "game.yaml": GAME, "cards.json": "[1]" });
  expect(run("schema game.yaml --out cards.json").status).toBe(1);
  expect(readFileSync(pathOf("cards.json"), "utf8")).toBe("[1]");
  expect([1, 2].map(() => run("schema game.yaml --out schema.json").status)).toEqual([0, 0]);
});
