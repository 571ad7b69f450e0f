import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, loadGame, type Match } from "../../src/node.ts";
import { observe, playRandomly } from "../support/play.ts";
import * as invariant from "./invariants.ts";
import { runs } from "./runs.ts";

describe.for(["automatown", "manhattan-project", "doomtown", "brazil-imperial", "connect-four"])(
  "%s",
  async (name) => {
    const game = await loadGame(name);
    const seatings = fc.constantFrom(
      ["human", "human"],
      [game.automas.length > 0 ? "automa" : "human", "human"],
    );
    const lengths = fc.noBias(fc.nat(name === "connect-four" ? 15 : 120));
    const atSomeChoice = (count: number, check: (match: Match, seed: number) => void) =>
      fc.assert(
        fc.property(seatings, fc.nat(), lengths, (seats, seed, choices) => {
          const match = playRandomly(game.start({ seats, seed }), seed, choices);
          if (match.result) match.undo();
          check(match, seed);
        }),
        runs(count),
      );

    test("no card is lost or doubled, and every offered choice completes", () =>
      atSomeChoice(10, (match) => {
        invariant.countCards(match);
        invariant.expectEveryChoiceCompletes(match);
      }));

    test("a view is plain JSON, and the options have distinct ids", () =>
      atSomeChoice(6, (match) => {
        expect(JSON.parse(JSON.stringify(match.view(0)))).toStrictEqual(match.view(0));
        const ids = match.pending!.choices.map(({ id }) => id);
        expect(ids).toEqual([...new Set(ids)]);
      }));

    test("an illegal choice throws and changes nothing", () =>
      atSomeChoice(6, (match) => {
        const before = observe(match);
        expect(() => match.choose("no such choice")).toThrow(InputError);
        expect(observe(match)).toEqual(before);
      }));

    test("undo, clone and restore are exact", () => atSomeChoice(4, invariant.expectExactCopies));

    test("a new deal of the hidden cards changes neither view, nor choices, nor a search's pick", () =>
      atSomeChoice(10, invariant.expectRedealUnnoticed));

    test.skipIf(name === "connect-four")(
      "swapping cards that nobody has seen changes no view, log or trace",
      () => {
        let swaps = 0;
        atSomeChoice(
          6,
          (match, seed) => void (swaps += +invariant.expectSwapUnnoticed(match, 1, seed, false)),
        );
        expect(swaps).toBeGreaterThan(0);
      },
    );
  },
);
