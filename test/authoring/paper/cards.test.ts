import { expect, test } from "vitest";
import { drawCard, printGame, type PrintOptions } from "../../../src/authoring.ts";
import { linesOf, mill } from "./support.ts";

const namesOf = (options: PrintOptions, game = mill()) =>
  Array.from(printGame(game, options).html.matchAll(/aria-label="(.*?)"/g), ([, name]) => name).join(" ");

test.each([
  ["axe", "Axe TOOL 3 Yields: 2 wood Sharp Gain 1 wood. 7 size Mill"],
  ["saw", "Saw TOOL Mill"],
  ["mat", "Mat BOARD 1 Gain 1 wood. 2 Fee 2: Lose 1 wood. Mill"],
])("the face of %s", (id, words) => expect(linesOf(drawCard(mill(), id).join("")).join(" ")).toBe(words));

test.each<[PrintOptions, string]>([
  [{}, "Axe Axe Axe Axe Saw Mat Mat Mat"],
  [{ players: 1, kinds: ["Board"] }, "Mat"],
  [{ once: true }, "Axe Saw Mat"],
  [{ cards: ["saw"] }, "Saw"],
])("copies with %j", (options, names) => expect(namesOf(options)).toBe(names));

test("a deck is printed with its own counts", () => {
  const game = mill({
    zones: { kit: { per: "player", holds: "tool" } },
    decks: { light: { name: "Light", cards: { kit: { saw: 2 } } } },
  });
  expect(namesOf({ decks: ["light"] }, game)).toBe("Saw Saw");
});

test("a mod needs only its new cards, its changed ones and its further copies", () => {
  const game = mill({ cards: { axe: { copies: 5 }, saw: { cost: 1 }, awl: { kind: "tool", name: "Awl" } } });
  expect(namesOf({ changed: true }, game)).toBe("Axe Saw Awl");
});

test("a misspelt kind and too many cards are refused", () => {
  expect(() => printGame(mill(), { kinds: ["tols"] })).toThrow('no kind of card called "tols"');
  expect(() => printGame(mill(), { players: 50_000 })).toThrow("at most 50000 cards");
});
