import { describe, expect, test } from "vitest";
import { writeSave } from "../../src/engine/save.ts";
import { compileGame, InputError } from "../../src/index.ts";
import { faultsFrom, yaml } from "../pipeline/support.ts";
import { observe } from "../support/play.ts";

const TABLE = yaml`
  enums: { moment: [dusk] }
  resources: { coin }
  kinds:
    game:
      fields: { tally: number }
    token:
      starts_in: field
      fields: { size: number, trigger: trigger, effect: effect }
  zones:
    field: { holds: token, in_play: true }
  verbs:
    ring: increase tally
    knock: increase tally
  actions:
    rest: { does: gain coin }
`;

/** A match whose one move, "go", has this effect. The log then ends with the tally. */
function matchWith(effect, cards = "") {
  const rules = yaml`
    game:
      name: Bells
      play: as first of players, (go or rest) then say "Tally {tally}."
    actions:
      go: { does: ${JSON.stringify(effect)} }
  `;
  return compileGame({ "table.yaml": TABLE, "game.yaml": rules + cards }).start({ seed: 1 });
}

function play(match, ...ids) {
  for (const id of ids) match.choose(id);
  return match;
}

/** The faults of "go", having checked that they leave the match as it was, and playable. */
function faultsOfGoing(match) {
  const before = observe(match);
  const faults = faultsFrom(() => match.choose("go"));
  expect(observe(match)).toEqual(before);
  expect(match.history).toEqual([]);
  expect(play(match, "rest").log(0)).toContain("Tally 0.");
  return faults;
}

describe("in the middle of a reaction window", () => {
  const game = compileGame({
    "game.yaml": yaml`
      game:
        name: Windows
        play: |
          as first of players, earn 2 coin with field of me
          say "Coins {coin of first of players} and {coin of last of players}, size {total size of every tool}."
      enums: { moment: [dusk] }
      resources: { coin }
      kinds:
        tool:
          fields: { size: number, trigger: trigger, effect: effect }
          responds: { optional: true }
      zones:
        field: { holds: tool, per: player, in_play: true }
      verbs:
        earn:
          takes: { goods: bundle, with tools: list of tool }
          does: gain goods
        knock: say "Knock."
      cards:
        awl:
          kind: tool
          name: Awl
          trigger: after earn
          effect: increase size of tools until dusk then knock then gain goods
        brush: { kind: tool, name: Brush, trigger: after earn, effect: gain (count of tools) coin }
        latch: { kind: tool, name: Latch, trigger: instead of knock, effect: gain coin or gain 5 coin }
      decks:
        idle: { name: Idle, cards: { field: { brush: 1 } } }
        maker: { name: Maker, cards: { field: { awl: 1, brush: 1 } } }
        guard: { name: Guard, cards: { field: { latch: 1 } } }
    `,
  });
  const choices = ["react:awl", "react:latch", "gain_2", "react:brush"];
  const after = (count) =>
    play(game.start({ decks: ["maker", "guard"], seed: 1 }), ...choices.slice(0, count));

  test("the windows close from the inside out", () => {
    expect(after(4).log(0)).toContain("Coins 6 and 5, size 2.");
  });

  describe.for([0, 1, 2, 3])("after %i choices", (count) => {
    const finish = (match) => observe(play(match, ...choices.slice(count)));

    test("undo comes back to it", () => {
      const match = after(count + 1);
      match.undo();
      expect(observe(match)).toEqual(observe(after(count)));
      expect(finish(match)).toEqual(observe(after(4)));
    });

    test("a clone goes its own way", () => {
      const match = after(count);
      const clone = match.clone();
      clone.choose(clone.pending.choices.find(({ id }) => id !== choices[count]).id);
      expect(finish(match.clone())).toEqual(observe(after(4)));
      expect(observe(match)).toEqual(observe(after(count)));
    });

    test("a save restores it", () => {
      const restored = game.restore(after(count).save());
      expect(observe(restored)).toEqual(observe(after(count)));
      expect(finish(restored)).toEqual(observe(after(4)));
    });
  });
});

describe("chains of triggers", () => {
  const pair = (condition) => yaml`
    cards:
      ping: { kind: token, name: Ping, trigger: after ring, effect: knock }
      pong: { kind: token, name: Pong, trigger: after knock where ${condition}, effect: ring }
  `;

  test("two that feed each other are an error", () => {
    const faults = faultsOfGoing(matchWith("ring", pair("tally > 0")));
    expect(faults).toMatchObject([
      { code: "endless-loop", message: expect.stringMatching(/"P[io]ng" and "P[io]ng"/) },
    ]);
  });

  test("an instead that does its own verb is an error", () => {
    const card = "cards: { ping: { kind: token, name: Ping, trigger: instead of ring, effect: ring } }";
    const faults = faultsOfGoing(matchWith("ring", card));
    expect(faults.map(({ code }) => code)).toEqual(["endless-loop"]);
  });

  test("a chain of 5,000 completes", () => {
    expect(play(matchWith("ring", pair("tally < 5002")), "go").log(0)).toContain("Tally 5002.");
  });

  test("5,000 cards respond to one event", () => {
    const cards =
      "cards: { ping: { kind: token, name: Ping, copies: 5000, trigger: after ring, effect: knock } }";
    expect(play(matchWith("ring", cards), "go").log(0)).toContain("Tally 5001.");
  });
});

describe("timed changes", () => {
  const times = (count) => `(repeat ${count} times, increase tally until dusk)`;

  test("128 may wait at once", () => {
    expect(play(matchWith(times(128)), "go").log(0)).toContain("Tally 128.");
  });

  test("129 may not", () => {
    expect(faultsOfGoing(matchWith(times(129)))).toMatchObject([
      { code: "too-large", message: expect.stringContaining("128") },
    ]);
  });

  test("those that expire make room", () => {
    const match = matchWith(`${times(128)} then expire dusk then ${times(128)}`);
    expect(play(match, "go").log(0)).toContain("Tally 128.");
  });
});

describe("best_subset", () => {
  const search = (size, from) =>
    matchWith(`set tally to total best_subset(numbers(1, ${from}), ${size}, total it)`);

  test("five of twenty are searched", () => {
    expect(play(search(5, 20), "go").log(0)).toContain("Tally 90.");
  });

  test("thirty of sixty are refused", () => {
    const faults = faultsOfGoing(search(30, 60));
    expect(faults.map(({ code }) => code)).toEqual(["endless-loop"]);
  });
});

describe("decks", () => {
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

  test("a game lists them", () => {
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

  test("a game without decks takes none", () => {
    expect(() => matchWith("ring").game.start({ decks: ["small", "large"] })).toThrow(InputError);
  });
});
