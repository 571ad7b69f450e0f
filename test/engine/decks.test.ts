import { expect, test } from "vitest";
import { writeSave } from "../../src/engine/save.ts";
import { compileGame, InputError, loadGame } from "../../src/node.ts";
import { yaml } from "../pipeline/support.ts";

const game = compileGame({
  "game.yaml": yaml`
    game:
      name: Piles
      players: { min: 2, max: 3 }
      setup: for each member in players, remove first of deck of member
      play: for each member in players, say "{count of deck of member} left."
      refuses:
        short_deck:
          if: count of my deck < 2
          because: "Seat {seat of me} has {count of my deck} {count of my deck|card|cards}, and a deck needs 2."
    kinds: { token: { fields: { size: number } } }
    zones: { deck: { holds: token, per: player, seen_by: nobody } }
    cards: { ant: { kind: token, name: Ant } }
    decks:
      small: { name: Small Fry, description: Just enough., cards: { deck: { ant: 2 } } }
      large: { name: Big Game, cards: { deck: { ant: 5 } } }
      tiny: { name: Crumb, cards: { deck: { ant: 1 } } }
  `,
});
const left = (match) => match.log(0).filter((line) => line.endsWith(" left."));

test("a game lists its decks", () => {
  expect(game.decks[0]).toEqual({ id: "small", name: "Small Fry", description: "Just enough." });
});

test.for([
  [undefined, ["1 left.", "4 left."]],
  [
    ["large", "small"],
    ["4 left.", "1 left."],
  ],
  [
    ["Big Game", "Small Fry"],
    ["4 left.", "1 left."],
  ],
  [
    ["large", "Big Game"],
    ["4 left.", "4 left."],
  ],
])("%j are dealt, and saved", ([decks, lines]) => {
  const match = game.start({ decks });
  expect(left(match)).toEqual(lines);
  expect(left(game.restore(match.save()))).toEqual(lines);
});

test.for([
  [{ decks: ["small", "larg"] }, /no deck called "larg".*"large"/],
  [{ players: 2, decks: ["small"] }, /2 seats, but 1 deck\./],
  [{ players: 2, decks: ["small", "small", "small"] }, /2 seats, but 3 decks/],
  [{ decks: ["small", "tiny"] }, "Seat 2 has 1 card, and a deck needs 2."],
  [{ players: 3 }, "Seat 3 has 1 card, and a deck needs 2."],
])("%j is refused", ([options, message]) => {
  expect(() => game.start(options)).toThrow(InputError);
  expect(() => game.start(options)).toThrow(message);
});

test("a save with a refused deck is refused", () => {
  const save = { ...JSON.parse(game.start().save()), decks: ["tiny", "small"] };
  expect(() => game.restore(writeSave(save))).toThrow("a deck needs 2");
});

test("a game without decks takes none", async () => {
  const plain = await loadGame("connect-four");
  expect(() => plain.start({ decks: ["small", "large"] })).toThrow(InputError);
});
