import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { yaml } from "../pipeline/support.ts";

/** Both criteria that it is given pick the safe token; only one tries the others first. */
const gameRankedBy = (criterion: string) =>
  compileGame({
    "game.yaml": yaml`
      game:
        name: Luck
        setup: shuffle deck
        play: |
          as first of players
            use by aim
            roll
            shuffle deck
            deal 3 from deck to tray
      resources: { coin }
      kinds:
        token: { fields: { power: effect } }
      zones:
        deck: { holds: token, seen_by: nobody }
        tray: { holds: token }
        shelf: { holds: token }
      cards:
        filler: { kind: token, name: Filler, copies: 20, starts_in: deck }
        rolling: { kind: token, name: Rolling, power: roll, starts_in: shelf }
        shuffling: { kind: token, name: Shuffling, power: shuffle deck, starts_in: shelf }
        drawing: { kind: token, name: Drawing, power: deal 1 from deck to tray, starts_in: shelf }
        safe: { kind: token, name: Safe, power: gain coin, starts_in: shelf }
      verbs:
        roll: choose face from numbers(2, 1000) at random then gain face coin
      actions:
        use: { for: item in shelf, label: "Use {item}", does: do power of item }
      priorities:
        aim: { among: token, by: [${criterion}] }
    `,
  });

test("looking ahead uses no randomness and leaves no trace", () => {
  const [looking, knowing] = [gameRankedBy("highest change(my coin)"), gameRankedBy("prefer it is safe")];
  for (let seed = 0; seed < 10; seed++) {
    const [looked, knew] = [looking.start({ seed }), knowing.start({ seed })];
    expect([looked.view(0), looked.log(0)]).toEqual([knew.view(0), knew.log(0)]);
  }
});
