import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

const HOT_SEAT = "play connect-four --seats human,human";

test("with no terminal, plays a whole game between bots", () => {
  expect(workshop().run("play automatown").stdout).toMatch(/The game is over: .*(wins|share the win)\.\n$/);
});

test("takes numbers, and undo takes one back", () => {
  const { stdout } = workshop().run(HOT_SEAT, ["1", "2", "1", "2", "1", "2", "3", "undo", "nonsense", "1"]);
  expect(stdout).toContain("Choose 1 to 7");
  expect(stdout).toMatch(/four in a line\. Player 1 wins\.\n$/);
});

test("saves, and carries on from the save", () => {
  const { run } = workshop();
  run(`${HOT_SEAT} --save game.json`, ["1", "2", "1", "2", "1", "2"]);
  expect(run("play connect-four --load game.json", ["1"]).stdout).toContain("Player 1 wins.");
});

test("never saves over another file", () => {
  const { run, pathOf, read } = workshop({ "notes.txt": "mine" });
  expect(run(`${HOT_SEAT} --save notes.txt`).status).toBe(1);
  expect(run(HOT_SEAT, ["1", "save notes.txt", "save other.json"]).stdout).toContain(
    "notes.txt already exists",
  );
  expect([read("notes.txt"), existsSync(pathOf("other.json"))]).toEqual(["mine", true]);
});

test("answers why", () => {
  expect(workshop().run("play automatown --seats human,automa --seed 4", ["1", "why?"]).stdout).toMatch(
    /foreman turn: .*\(done\)/,
  );
});

test("play draws hexes with their marks, a heading and what lies on them", () => {
  const { write, run } = workshop();
  write(
    "map.yaml",
    `
game:
  name: Map
  setup: set keeper of a1 to first of players then set facing of a1 to up_left then move scout to army of b2
  play: as each of players, choose target from land
kinds:
  hex: { fields: { ground: text, keeper: player, facing: direction } }
  unit:
zones: { army: { per: hex, holds: unit } }
cards: { scout: { kind: unit, name: Scout } }
grids:
  land:
    cells: hex
    shape: hexes
    drawing: "f m\\n f"
    legend: { f: { ground: fen }, m: { ground: mountainous } }
    shows: [ground, keeper, facing]
`,
  );
  expect(run("play map.yaml --seats human,human", ["quit"]).stdout).toContain(
    ["  a2 fen  b2", "          mountai", "      a1 fen", "      X ↖", "  b2  Scout"].join("\n"),
  );
});

test("takes a choice by its id or its label, in any case, unless two share the label", () => {
  const { run } = workshop({
    "game.yaml": `game: { name: G, players: 1, play: "as first of players, repeat 2 times, turn" }
actions:
  dig: { menu: turn, label: Dig deep, does: say "Dug." }
  nap: { menu: turn, label: Rest, does: say "Napped." }
  sit: { menu: turn, label: Rest, does: say "Sat." }`,
  });
  const { stdout } = run("play game.yaml --seats human", ["rest", "dig DEEP", "Sit"]);
  expect(stdout.match(/Dug|Napped|Sat|Choose 1 to 3/g)).toEqual(["Choose 1 to 3", "Dug", "Sat"]);
});

test("a file is saved to as a shell would read its name, and is known by any of its paths", () => {
  const { run, pathOf } = workshop();
  const { stdout } = run(HOT_SEAT, ["1", 'save "my game.json"', "save a.json", "2", "save ./a.json"]);
  expect(stdout).toContain("--load 'my game.json'");
  expect(stdout).not.toContain("already exists");
  expect(existsSync(pathOf("my game.json"))).toBe(true);
  expect(run("play connect-four --load a.json --save ./a.json").status).toBe(0);
});
