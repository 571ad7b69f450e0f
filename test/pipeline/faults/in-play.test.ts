import { describe, expect, test } from "vitest";
import { compileScenarios } from "../../../src/engine/scenarios/compile-scenarios.ts";
import { compileGame } from "../../../src/index.ts";
import { faultsFrom, render, withBase, yaml } from "../support.ts";

function reportInPlay(text: string): string {
  return render(faultsFrom(() => compileGame(withBase(text)).start({ seed: 1 })));
}

describe("arithmetic", () => {
  test("division by zero", () => {
    expect(reportInPlay("game:\n  play: set round to 1 / round")).toMatchInlineSnapshot(`
      "cards.yaml:2:22  error  arithmetic
      2 |   play: set round to 1 / round
        |                      ^^^^^^^^^ This divides by zero.
      What should happen when there are none?"
    `);
  });

  test("overflow", () => {
    expect(reportInPlay("game:\n  play: repeat, set round to round * 2 + 1")).toMatchInlineSnapshot(`
      "cards.yaml:2:30  error  arithmetic
      2 |   play: repeat, set round to round * 2 + 1
        |                              ^^^^^^^^^ This comes to 4294967294, but numbers are 32-bit integers."
    `);
  });
});

describe("endless-loop", () => {
  test("a loop in a verb", () => {
    expect(reportInPlay("game:\n  play: spin\nverbs:\n  spin: repeat while round < 1, set round to 0"))
      .toMatchInlineSnapshot(`
      "cards.yaml:4:9  error  endless-loop
      4 |   spin: repeat while round < 1, set round to 0
        |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ The rules ran 10000000 steps without a choice, looping in "spin".
      What should end this loop?"
    `);
  });

  test("an effect that does itself", () => {
    expect(
      reportInPlay(
        "game:\n  play: as first of players, do ability of echo\ncards:\n  echo: { kind: robot, name: Echo, ability: do ability of this }",
      ),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:45  error  endless-loop
      4 |   echo: { kind: robot, name: Echo, ability: do ability of this }
        |                                             ^^^^^^^^^^^^^^^^^^ The effects of "Echo" lead back to themselves without end.
      What should stop this chain?"
    `);
  });
});

test("scenario-failed", () => {
  const files = withBase(yaml`
    scenarios:
      digging:
        play: set round to 2
        steps:
          - expect: round = 3
  `);
  const [scenario] = compileScenarios({ files, mods: [], options: {} });
  expect(render([scenario!.run().failure!])).toMatchInlineSnapshot(`
    "cards.yaml:5:17  error  scenario-failed
    5 |       - expect: round = 3
      |                 ^^^^^^^^^ This does not hold: "round" is 2."
  `);
});
