import { expect, test } from "vitest";
import { GAME } from "../authoring/paper/support.ts";
import { workshop } from "../support/cli.ts";

test("the command replaces its own page, and no other", () => {
  const { run, read } = workshop({ "game.yaml": GAME, "index.html": "mine" });
  expect(run("print game.yaml --out a.html").status).toBe(0);
  expect(run("print game.yaml --out a.html --paper Letter --size half --json").json()).toEqual({
    file: "a.html",
    cards: 8,
    sheets: 1,
  });
  expect([
    run("print game.yaml --out index.html").status,
    run("print game.yaml --out game.yaml").status,
  ]).toEqual([1, 2]);
  expect(read("index.html")).toBe("mine");
});
