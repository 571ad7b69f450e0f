import { describe, expect, test } from "vitest";
import { InputError, loadGame } from "../../src/node.ts";
import { observe, playRandomly } from "../support/play.ts";

const automatown = await loadGame("automatown");

test("a match repeats exactly from a seed, and differs with another", async () => {
  const logOf = (game: typeof automatown, seed: number) =>
    playRandomly(game.start({ players: 3, seed }), 5).log(0);
  expect(logOf(await loadGame("automatown"), 9)).toEqual(logOf(automatown, 9));
  expect(logOf(automatown, 10)).not.toEqual(logOf(automatown, 9));
});

// A match keeps a checkpoint every 64 choices.
describe.for([
  { name: "automatown", seats: ["human", "human", "human"] },
  { name: "automatown", seats: ["human", "automa:hard"] },
  { name: "manhattan-project", seats: ["human", "human"] },
])("$name with $seats, across checkpoints", async ({ name, seats }) => {
  const game = await loadGame(name);
  const after = (choices: number) => playRandomly(game.start({ seats, seed: 3 }), 3, choices);

  test.for([0, 63, 64, 65, 130])("undo goes back to choice %i", (choices) => {
    const match = after(choices);
    const [before, made] = [observe(match), match.history.length];
    playRandomly(match, 4, 70).log(0);
    while (match.history.length > made) match.undo();
    expect(observe(match)).toEqual(before);
  });

  test("a clone and a restored save go on as the match does, and leave it alone", () => {
    const match = after(100);
    const before = observe(match);
    const copies = [match.clone(), game.restore(match.save())].map((copy) =>
      observe(playRandomly(copy, 4, 70)),
    );
    expect(observe(match)).toEqual(before);
    const later = observe(playRandomly(match, 4, 70));
    expect(copies).toEqual([later, later]);
  });
});

describe("bad requests", () => {
  test.for([
    [{ players: 5 }, /2 to 4 players, not 5/],
    [{ seats: ["human", "rondom"] }, /Did you mean "random"/],
    [{ seats: ["human", "human"], players: 3 }, /2 seats, but 3 players/],
    [{ seed: 0.5 }, /whole number/],
  ] as const)("%j is refused", ([options, reason]) => {
    expect(() => automatown.start(options)).toThrow(reason);
  });

  test("an illegal choice throws and changes nothing", () => {
    const match = playRandomly(automatown.start({ seed: 1 }), 1, 20);
    const before = observe(match);
    expect(() => match.choose("no such choice")).toThrow(InputError);
    expect(observe(match)).toEqual(before);
  });

  test("a view for a seat that does not exist is refused", () => {
    expect(() => automatown.start().view(2)).toThrow(/players 0 to 1/);
  });
});
