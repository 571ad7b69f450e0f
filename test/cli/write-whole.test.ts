import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { writeTogether } from "../../src/cli/write-whole.ts";
import { workshop } from "../support/cli.ts";

test("if one of a set of files cannot be written, none is replaced", async () => {
  const { pathOf, read } = workshop({ "m/a.yaml": "old" });
  const writing = writeTogether([
    [pathOf("m/a.yaml"), "new"],
    [pathOf("m/missing/b.yaml"), "new"],
  ]);
  await expect(writing).rejects.toThrow("its folder does not exist");
  expect(readdirSync(pathOf("m"))).toEqual(["a.yaml"]);
  expect(read("m/a.yaml")).toBe("old");
});
