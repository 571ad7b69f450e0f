import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { faultsFrom, yaml } from "../pipeline/support.ts";
import { observe, play } from "../support/play.ts";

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

/** The faults of "go", having checked that they leave the match as it was, and playable. */
function faultsOfGoing(match) {
  const before = observe(match);
  const faults = faultsFrom(() => match.choose("go"));
  expect(observe(match)).toEqual(before);
  expect(match.history).toEqual([]);
  expect(play(match, "rest").log(0)).toContain("Tally 0.");
  return faults;
}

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
