import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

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
