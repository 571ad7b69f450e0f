import { describe, expect, test } from "vitest";
import { compileGame, InputError } from "../../src/index.ts";
import { yaml } from "../pipeline/support.ts";

const game = compileGame({
  "game.yaml": yaml`
    game:
      name: Why
      setup: as last of players, move [ant, bee, cat] to my hand
      play: repeat 2 times, as each of players, take_turn
    resources: { coin }
    kinds:
      token: { fields: { size: number } }
    zones:
      hand: { holds: token, per: player, seen_by: owner }
      tray: { holds: token }
    cards:
      ant: { kind: token, name: Ant, size: 1 }
      bee: { kind: token, name: Bee, size: 2 }
      cat: { kind: token, name: Cat, size: 3 }
    verbs:
      take_turn: may gain coin
    procedures:
      bot_turn:
        order: first possible
        steps:
          - { id: buy, does: pay coin, ask: Could it pay? }
          - id: lay
            does: choose item from my hand by largest asking "Lay which?" then move item to tray
            ask: Did it lay one?
    priorities:
      largest:
        among: token
        by: [{ rule: avoid size = 1, words: Not the smallest }, highest size]
    automas:
      shy: { name: Shy, rules: { take_turn: bot_turn } }
      frank: { name: Frank, extends: shy, reveals: hand }
  `,
});

function afterOneTurnOf(automa: string) {
  const match = game.start({ seats: ["human", `automa:${automa}`], seed: 1 });
  match.choose("no");
  return match;
}

describe("why", () => {
  test("is empty until an automa has acted", () => {
    expect(game.start({ seats: ["human", "automa"] }).why(0)).toEqual([]);
  });

  test("tells the steps tried and each criterion's survivors", () => {
    expect(afterOneTurnOf("frank").why(0)).toMatchObject([
      { player: 1, sort: "step", about: "bot turn: buy", outcome: "not possible" },
      { player: 1, sort: "step", about: "bot turn: lay", outcome: "done" },
      {
        player: 1,
        sort: "choice",
        about: "Lay which?",
        outcome: "Cat",
        lists: [
          {
            name: "Largest",
            candidates: ["Ant", "Bee", "Cat"],
            trace: [
              { rule: "Not the smallest", kept: ["Bee", "Cat"] },
              { rule: "Highest size", kept: ["Cat"] },
            ],
          },
        ],
      },
    ]);
  });

  test("withholds a decision that read cards which the asker cannot see", () => {
    const match = afterOneTurnOf("shy");
    expect(match.why(0).at(-1)).toMatchObject({ sort: "choice", lists: [] });
    expect(JSON.stringify(match.why(0))).not.toMatch(/Ant|Bee/);
    expect(match.why(1).at(-1)!.lists).toHaveLength(1);
  });

  test("covers only the latest turn, through undo, clone and restore", () => {
    const match = afterOneTurnOf("frank");
    const first = match.why(0);
    match.choose("no");
    expect(match.why(0).map(({ outcome }) => outcome)).toEqual(["not possible", "done", "Bee"]);
    match.undo();
    for (const each of [match, match.clone(), game.restore(match.save())]) expect(each.why(0)).toEqual(first);
  });

  test("refuses a seat that is not there", () => {
    expect(() => afterOneTurnOf("frank").why(2)).toThrow(InputError);
  });
});

test("a step with no id is known by what it says, after its procedure's name", () => {
  const match = compileGame({
    "game.yaml": yaml`
      game: { name: Nameless, play: "repeat 2 times, as each of players, take_turn" }
      resources: { coin }
      verbs: { take_turn: may gain coin }
      automas: { bot: { name: Bot, rules: { take_turn: bot_turn } } }
      procedures:
        bot_turn:
          name: Bot's turn
          order: first possible
          steps:
            - { say: It pays a coin., does: pay coin, ask: Did it? }
            - { say: "It pays {1 + 1} coins.", does: pay 2 coin, ask: Did it? }
          otherwise: { say: It begs., does: gain coin }
    `,
  }).start({ seats: ["automa", "human"], seed: 1 });
  expect(match.why(1).map(({ about }) => about)).toEqual([
    "Bot's turn: It pays a coin.",
    "Bot's turn: step 2",
    "Bot's turn: It begs.",
  ]);
});
