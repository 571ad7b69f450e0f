import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { yaml } from "../pipeline/support.ts";
import { observe, play } from "../support/play.ts";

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
const after = (count) => play(game.start({ decks: ["maker", "guard"], seed: 1 }), ...choices.slice(0, count));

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
