import { existsSync, readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME } from "../authoring/sheets/support.ts";
import { workshop } from "../support/cli.ts";

const FILES = { "game/game.yaml": GAME, "robots.csv": "name,strength\nAda,1" };

test("imports, updates, and keeps an edited file", () => {
  const { run, write, read } = workshop(FILES);
  expect(run("import game robots.csv --out m --json").json()).toMatchObject({
    written: ["m/mod.yaml", "m/robots.yaml"],
    cards: [{ id: "ada", change: "added" }],
  });
  write("robots.csv", "name,strength\nAda,2");
  expect(run("import game robots.csv --mod m --out m --json").json().written).toEqual(["m/robots.yaml"]);
  const edited = `${read("m/robots.yaml")}    flies: true\n`;
  write("m/robots.yaml", edited);
  expect(run("import game robots.csv --out m")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("robots.yaml"),
  });
  expect(read("m/robots.yaml")).toBe(edited);
});

test("writes nothing after a fault, or into the game", () => {
  const { run, pathOf } = workshop({ ...FILES, "tools.csv": "name,weight\nSaw,heavy" });
  expect(run("import game robots.csv tools.csv --out m").status).toBe(1);
  expect(existsSync(pathOf("m"))).toBe(false);
  expect(run("import game robots.csv --out game/cards").stderr).toContain("would become part of game");
  expect(readdirSync(pathOf("game"))).toEqual(["game.yaml"]);
});

test("exports a workbook that decide reads, and never over a file", () => {
  const { run, read } = workshop({
    "game.yaml":
      "game: { name: G }\nkinds: { robot: { fields: { size: number } } }\npriorities: { big: { among: robot, by: [highest size] } }\ncards: { a: { kind: robot, name: A, size: 1 }, b: { kind: robot, name: B, size: 2 } }",
    "mine.csv": "precious",
  });
  expect(run("export game.yaml --kind robot --out a.xlsx").status).toBe(0);
  expect(run("decide game.yaml big --candidates a.xlsx --json").json().pick).toBe("b");
  expect(run("export game.yaml --out mine.csv").status).toBe(1);
  expect(read("mine.csv")).toBe("precious");
  expect(run("export game.yaml --out a.pdf").status).toBe(2);
});

test.for(["--kind Robots,tool", "--kind robot --kind tools", "--kind robot,tool,"])(
  "print and export both take %s",
  (kinds) => {
    const { run, read } = workshop({
      "game.yaml": `game: { name: G }
kinds: { robot: { fields: { size: number } }, tool: { fields: { size: number } }, map: { fields: { size: number } } }
cards: { a: { kind: robot, name: A }, b: { kind: tool, name: B }, c: { kind: map, name: C } }`,
    });
    expect(run(`print game.yaml ${kinds} --out a.html --json`).json().cards).toBe(2);
    run(`export game.yaml ${kinds} --out a.csv`);
    expect(read("a.csv").match(/^\w(?=,)/gm)).toEqual(["a", "b"]);
  },
);

test("writes nothing inside another mod, or around the game", () => {
  const { run, pathOf } = workshop(FILES);
  run("import game robots.csv --out m");
  expect(run("import game robots.csv --out m/more").stderr).toContain("would become part of m.");
  rmSync(pathOf("m"), { recursive: true });
  expect(run("import game robots.csv --out .").stderr).toContain("That folder holds a game.");
  expect(readdirSync(pathOf("."))).toEqual(["game", "robots.csv"]);
});
