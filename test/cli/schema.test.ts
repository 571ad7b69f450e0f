import { expect, test } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { workshop } from "../support/cli.ts";

test("the command prints the schema or writes it, but never over YAML", () => {
  const { run, read } = workshop({ "game.yaml": BASE });
  expect(run("schema game.yaml --out game.schema.json").status).toBe(0);
  expect(JSON.parse(read("game.schema.json"))).toEqual(run("schema game.yaml").json());
  expect(run("schema game.yaml --out game.yaml").status).toBe(2);
  expect(read("game.yaml")).toBe(BASE);
});

test("schema replaces a schema, and no other file", () => {
  const { run, read } = workshop({ "game.yaml": BASE, "cards.json": "[1]" });
  expect(run("schema game.yaml --out cards.json").status).toBe(1);
  expect(read("cards.json")).toBe("[1]");
  expect([1, 2].map(() => run("schema game.yaml --out schema.json").status)).toEqual([0, 0]);
});
