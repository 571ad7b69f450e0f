import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { expectFaultsAtMarks, report, yaml } from "./support.ts";

const withMap = (drawing: string, legend = "{ o: {}, x: { height: 1 } }", more = "") => ({
  "game.yaml": yaml`
    game: { name: Map, players: { min: 1, max: 2 }, play: stop }
    kinds: { hex: { fields: { height: number } } }
    grids:
      land:
        cells: hex
        shape: hexes
        legend: ${legend}
        drawing: |
          ${drawing.replaceAll("\n", "\n          ")}
      ${more}
  `,
});

test("a character that the legend lacks is reported once", () =>
  expectFaultsAtMarks(withMap("o o «q»\n o q")));

test("a hex out of line is pointed at", () => expectFaultsAtMarks(withMap("o o o\n o  «x»")));

test("rows that are not shifted are explained", () =>
  expect(report(withMap("o o\no o"))).toContain("shift every other row"));

test("a legend's fields are checked", () => {
  expectFaultsAtMarks(withMap("o", "{ o: { «hieght»: 1 } }"));
  expectFaultsAtMarks(withMap("o", "{ o: { height: «tall» } }"));
});

test("two legends that share a character are both checked", () => {
  const other = "isle: { cells: hex, shape: hexes, drawing: o, legend: { o: { height: «deep» } } }";
  expectFaultsAtMarks(withMap("o", "{ o: { height: «tall» } }", other));
});

test("grids share a shape, and have a size or a drawing", () => {
  expect(report(withMap("o", undefined, "board: { cells: hex, columns: 2, rows: 2 }"))).toContain(
    "one shape",
  );
  expect(report(withMap("o", undefined, "board: { cells: hex, shape: hexes, rows: 2 }"))).toContain("either");
});

test("a drawing past the limit is refused", () =>
  expect(report(withMap("o ".repeat(201)))).toContain("at most 200"));

test("line ends, blank lines and trailing spaces do not change a map", () => {
  const places = (files) =>
    compileGame(files)
      .start({ seed: 1 })
      .view(0)
      .grids[0]!.rows.map((row) => row.map(({ name, x, fields }) => `${name} ${x} ${Number(fields.height)}`));
  const expected = [["a2 0 0", "b2 2 1"], ["a1 1 0"]];
  expect(places(withMap("o x\n o"))).toEqual(expected);
  const messy = withMap("o x  \n o\n")["game.yaml"].replaceAll("\n", "\r\n");
  expect(places({ "game.yaml": messy })).toEqual(expected);
});

test("a map for one number of players is shown only then", () => {
  const game = compileGame(
    withMap("o", undefined, "isle: { cells: hex, shape: hexes, columns: 2, rows: 2, players: 2 }"),
  );
  const shown = (players) =>
    game
      .start({ players, seed: 1 })
      .view(0)
      .grids.map(({ id }) => id);
  expect([shown(1), shown(2)]).toEqual([["land"], ["land", "isle"]]);
});

test("a cell of one of several grids is named by its id", () => {
  const game = compileGame(
    withMap("o x", undefined, "isle: { cells: hex, shape: hexes, columns: 2, rows: 2 }"),
  );
  expect(game.evaluate('[height of cell("land.b1"), height of cell("isle.b1")]')).toEqual([1, 0]);
  expect(() => game.evaluate('cell("isle.c1")')).toThrow("no cell called");
});
