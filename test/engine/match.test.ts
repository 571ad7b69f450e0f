import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileGame, InputError, loadGame, simulate } from "../../src/node.ts";
import { writeSave } from "../../src/engine/save.ts";
import { observe, playRandomly } from "../support/play.ts";

const automatown = await loadGame("automatown");
const connectFour = await loadGame("connect-four");
const manhattan = await loadGame("manhattan-project");

describe.for([
  { game: automatown, seats: ["human", "human", "human"], length: 400 },
  { game: automatown, seats: ["human", "automa:hard"], length: 100 },
  { game: connectFour, seats: ["human", "human"], length: 20 },
  { game: manhattan, seats: ["human", "human"], length: 400 },
])("$game.name with $seats, at any choice", ({ game, seats, length }) => {
  const anywhere = (check: (match: ReturnType<typeof game.start>, seed: number) => void) =>
    fc.assert(
      fc.property(fc.integer(), fc.nat(length), (seed, choices) =>
        check(playRandomly(game.start({ seats, seed }), seed, choices), seed),
      ),
      { seed: 20270102, numRuns: 6 },
    );

  test("a save restores the same match, which goes on the same way", () => {
    anywhere((match, seed) => {
      const restored = game.restore(match.save());
      expect(observe(restored)).toEqual(observe(match));
      expect(observe(playRandomly(restored, seed, 30))).toEqual(observe(playRandomly(match, seed, 30)));
    });
  });

  test("a clone is the same, and playing it leaves the original alone", () => {
    anywhere((match, seed) => {
      const [before, clone] = [observe(match), match.clone()];
      expect(observe(clone)).toEqual(before);
      playRandomly(clone, seed, 70);
      expect(observe(match)).toEqual(before);
    });
  });

  test("undo takes back each choice", () => {
    anywhere((match, seed) => {
      const [before, made] = [observe(match), match.history.length];
      playRandomly(match, seed, 70).log(0);
      while (match.history.length > made) match.undo();
      expect(observe(match)).toEqual(before);
    });
  });

  test("an illegal choice throws and changes nothing", () => {
    anywhere((match) => {
      const before = observe(match);
      expect(() => match.choose("no such choice")).toThrow(InputError);
      expect(observe(match)).toEqual(before);
    });
  });

  test("a view is plain JSON, and the options have distinct ids", () => {
    anywhere((match) => {
      expect(JSON.parse(JSON.stringify(match.view(0)))).toStrictEqual(match.view(0));
      const ids = match.pending?.choices.map(({ id }) => id) ?? [];
      expect(new Set(ids).size).toBe(ids.length);
    });
  });
});

describe("Automatown", () => {
  test("has the printed numbers of distinct spots and blueprints", () => {
    const distinct = (kind: string) =>
      new Set(
        automatown.cards
          .filter((card) => card.kind === kind)
          .map(({ cost, text }) => JSON.stringify([cost, text])),
      );
    expect([distinct("spot").size, distinct("blueprint").size]).toEqual([21, 30]);
  });

  test.for([2, 3, 4])("ends by the rules in 1,000 random games of %i", (players) => {
    expect(
      simulate(automatown, { seats: Array(players).fill("random"), games: 1000, seed: 1 }).finished,
    ).toBe(1000);
  });

  test("repeats exactly from a seed, and differs with another", async () => {
    const logOf = (game: typeof automatown, seed: number) =>
      playRandomly(game.start({ players: 3, seed }), 5).log(0);
    expect(logOf(await loadGame("automatown"), 9)).toEqual(logOf(automatown, 9));
    expect(logOf(automatown, 10)).not.toEqual(logOf(automatown, 9));
  });

  test("never shows a blueprint from a rival's hand or the deck before it has been face up", () => {
    const match = automatown.start({ players: 2, seed: 4 });
    const dealt = match.view(1).players[1]!.zones.find(({ id }) => id === "hand")!.cards[0]!;
    let checked = 0;
    playRandomly(match, 4, 150, () => {
      if (
        match
          .view(1)
          .players[1]!.zones.some(
            ({ id, cards }) => id === "army" && cards.some((card) => card.id === dealt.id),
          )
      )
        return;
      const seen = JSON.stringify([
        match.view(0),
        match.log(0),
        match.pending!.player === 0 && match.pending,
      ]);
      expect([seen.includes(dealt.name), seen.includes(dealt.id)]).toEqual([false, false]);
      checked++;
    });
    expect(checked).toBeGreaterThan(20);
  });

  test("keeps all 30 blueprints on the table throughout", () => {
    const match = automatown.start({ players: 4, seed: 2 });
    playRandomly(match, 2, Infinity, () => {
      const { zones, players } = match.view(match.pending!.player);
      const all = [...zones, ...players.flatMap((player) => player.zones)];
      const holding = all.filter(({ id }) =>
        ["blueprint_deck", "blueprint_row", "hand", "army", "basic_robots"].includes(id),
      );
      expect(holding.reduce((sum, { count }) => sum + count, 0)).toBe(30);
    });
  });
});

describe("Connect Four", () => {
  test("asks for one column a move, even when only one is open", () => {
    const match = playRandomly(connectFour.start({ seed: 1 }), 1);
    const discs = match
      .view(0)
      .grids[0]!.rows.flat()
      .filter(({ shows }) => shows.length > 0);
    expect(discs).toHaveLength(match.history.length);
  });

  test("lasts 21.3 moves on average in random play", () => {
    const { choices, games } = simulate(connectFour, { seats: ["random", "random"], games: 50_000, seed: 1 });
    expect(choices / games).toBeCloseTo(21.3, 0.8);
  });
});

describe("simulate", () => {
  const endless = compileGame({
    "game.yaml": "game: { name: Endless, play: 'repeat, as each of players, choose n from [1, 2]' }",
  });

  test("counts a game that reaches 20,000 decisions as unfinished", () => {
    expect(simulate(endless, { seats: ["random", "random"], games: 2 })).toMatchObject({
      finished: 0,
      choices: 40_000,
    });
  });

  test("finishes a game of exactly 20,000", () => {
    const long = compileGame({
      "game.yaml":
        "game: { name: Long, play: 'repeat 10000 times, as each of players, choose n from [1, 2]' }",
    });
    expect(simulate(long, { seats: ["random", "random"], games: 1 })).toMatchObject({
      finished: 1,
      choices: 20_000,
    });
  });

  test("leaves a match of the same game as it was", () => {
    const match = playRandomly(automatown.start({ players: 2, seed: 1 }), 1, 20);
    const before = observe(match.clone());
    simulate(automatown, { seats: ["random", "random"], games: 3 });
    expect(observe(match)).toEqual(before);
  });
});

describe("a save", () => {
  const rules = (gain: number) => ({
    "game.yaml": `game: { name: Purse, players: 1, score: coin, play: "as each of players, repeat 2 times, may gain ${gain} coin" }\nresources: { coin: }`,
  });
  const saved = () => {
    const match = compileGame(rules(1)).start({ seed: 1 });
    match.choose("yes");
    return match.save();
  };

  test("carries on under its own rules after the game has changed", () => {
    const match = compileGame(rules(100)).restore(saved());
    match.choose("yes");
    expect(match.result).toEqual({ winners: [0], scores: [2] });
  });

  test("may be laid out differently", () => {
    const text = JSON.stringify(
      JSON.parse(saved()),
      (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
      2,
    );
    expect(compileGame(rules(1)).restore(text).history).toEqual(["yes"]);
  });

  test("does not say where its game lies", () => {
    const game = compileGame({
      "/home/ada/purse/game.yaml": rules(1)["game.yaml"],
      "/home/ada/purse/more/b.yaml": "",
    });
    const save = game.start({ seed: 1 }).save();
    expect(Object.keys(JSON.parse(save).rules.files)).toEqual(["game.yaml", "more/b.yaml"]);
    expect(game.restore(save).game).toBe(game);
  });

  test.for([
    ["cut short", (text: string) => text.slice(0, 80), /cut short/],
    ["of something else", () => "{}", /not a Cogwright save/],
    [
      "from a later release",
      (text: string) => text.replace('"version":1', '"version":2'),
      /format version 2/,
    ],
    ["with another choice", (text: string) => text.replace('"yes"', '"no"'), /altered/],
    ["with another seed", (text: string) => text.replace('"seed":1', '"seed":2'), /altered/],
    ["with other rules", (text: string) => text.replace("gain 1", "gain 9"), /altered/],
    [
      "with a choice that was never offered",
      (text: string) => writeSave({ ...JSON.parse(text), choices: ["maybe"] }),
      /damaged at choice 1/,
    ],
    ["with no seed", (text: string) => text.replace('"seed":1', '"seed":null'), /"seed"/],
  ] as const)("%s is refused with the reason", ([, alter, reason]) => {
    expect(() => compileGame(rules(1)).restore(alter(saved()))).toThrow(reason);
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

  test("a view for a seat that does not exist is refused", () => {
    expect(() => automatown.start().view(2)).toThrow(/players 0 to 1/);
  });
});

describe("evaluate", () => {
  test("takes plain objects for things, with defaults for what is left out", () => {
    const robots = [
      { kind: "blueprint", strength: 2 },
      { strength: 3, workers: 2 },
    ];
    expect(automatown.evaluate("total strength of robots + 10 * total workers of robots", { robots })).toBe(
      35,
    );
  });

  test("gives back the objects that it was given", () => {
    const robots = [{ strength: 2 }, { strength: 3 }];
    expect(automatown.evaluate("robots where strength > least", { robots, least: 2 })).toEqual([
      { strength: 3 },
    ]);
  });

  test("forgets one call's values in the next", () => {
    expect(
      [{ strength: 4 }, { kind: "blueprint" }].map((robot) =>
        automatown.evaluate("strength of robot", { robot }),
      ),
    ).toEqual([4, 0]);
  });

  test("names a field that no kind has", () => {
    expect(() =>
      automatown.evaluate("strength of robot", { robot: { kind: "blueprint", strenght: 1 } }),
    ).toThrow(/Did you mean "strength"/);
  });
});
