import { describe, expect, test } from "vitest";
import { compileGame, InputError } from "../../src/index.ts";
import { yaml } from "../pipeline/support.ts";

const game = compileGame({
  "lists.yaml": yaml`
    priorities:
      last_resort:
        among: dude
        by: [highest value, alphabetically by name]
      volunteer:
        among: dude
        then: last_resort
        by:
          - only not booted
          - prefer stud and bullets > 1
          - highest bullets
          - avoid influence >= 2
          - lowest influence + value
      fastest: { among: dude, by: [highest speed] }
      scariest: { among: dude, by: [highest menace] }
      best_armed: { among: dude, by: [highest guns] }
      nearest:
        among: dude
        takes: { wanted: number, slack: number = 0 }
        by: ["lowest max(slack, max(value - wanted, wanted - value))"]
      scan_suits:
        among: dude
        takes: { start: suit }
        by: [scan suit from start]
      anyone: { among: dude, by: [at random] }
      hopeful: { among: dude, by: [prefer changes_anything, highest change(value)] }
      any_option: { by: [prefer changes_anything] }
  `,
  "posse.yaml": yaml`
    game: { name: Posse }
    enums: { suit: [spades, diamonds, hearts, clubs] }
    kinds:
      goods:
      dude:
        fields:
          booted: flag
          stud: flag
          bullets: number
          influence: number
          value: number
          speed: { type: number, default: 3 }
          suit: suit
        derived:
          menace: bullets * 2 + guns
          guns: count of holster
    zones:
      holster: { holds: goods, per: dude }
  `,
});

/** Candidates a, b, c and so on. */
const dudes = (...fields: object[]) => fields.map((each, i) => ({ id: "abcdef"[i], ...each }));
const pick = (list: string, ...fields: object[]) => game.decide(list, dudes(...fields)).pick;

describe("the Posse's volunteer", () => {
  test.for([
    ["is never booted", { booted: true, bullets: 9 }, {}],
    ["is a stud with bullets", { bullets: 4 }, { stud: true, bullets: 2 }],
    ["has most bullets, if no stud has enough", { stud: true, bullets: 1 }, { bullets: 2 }],
    ["has little influence", { influence: 2 }, { influence: 1, value: 9 }],
    ["is cheapest, if all have influence", { influence: 2, value: 5 }, { influence: 3, value: 1 }],
    ["has the highest value, as a last resort", { influence: 1, value: 2 }, { value: 3 }],
    ["comes first whatever the case", { name: "Zed" }, { name: "abe" }],
    ["comes first whatever the accents", { name: "Fay" }, { name: "Émile" }],
    ["comes first whatever the punctuation", { name: '"Slim"' }, { name: "Sam" }],
  ] as const)("%s", ([, loser, winner]) => {
    expect([pick("volunteer", loser, winner), pick("volunteer", winner, loser)]).toEqual(["b", "a"]);
  });

  test("is the first of a full tie", () => {
    expect(pick("volunteer", { booted: true }, { name: "O'Hara" }, { name: "ohara" })).toBe("b");
  });

  test("may be nobody", () => {
    expect(game.decide("volunteer", dudes({ booted: true }))).toEqual({
      pick: null,
      trace: [{ rule: "only not booted", kept: [] }],
    });
    expect(pick("volunteer")).toBeNull();
  });
});

describe("a trace", () => {
  test("names each criterion and who was left, through the chained list", () => {
    const candidates = dudes({ booted: true }, { name: "Cal", bullets: 1 }, { name: "Ben", bullets: 1 }, {});
    expect(game.decide("volunteer", candidates)).toEqual({
      pick: "c",
      trace: [
        { rule: "only not booted", kept: ["b", "c", "d"] },
        { rule: "prefer stud and bullets > 1", kept: ["b", "c", "d"] },
        { rule: "highest bullets", kept: ["b", "c"] },
        { rule: "avoid influence >= 2", kept: ["b", "c"] },
        { rule: "lowest influence + value", kept: ["b", "c"] },
        { rule: "highest value", kept: ["b", "c"] },
        { rule: "alphabetically by name", kept: ["c"] },
      ],
    });
  });
});

describe("candidates", () => {
  test("take a field's default", () => {
    expect([pick("fastest", { speed: 2 }, {}), pick("fastest", {}, { speed: 4 })]).toEqual(["b", "b"]);
  });

  test("have their derived values worked out", () => {
    expect(pick("scariest", { bullets: 1 }, { bullets: 2 })).toBe("b");
  });

  test("may give a derived value outright, and others build on it", () => {
    expect(pick("best_armed", {}, { guns: 2 })).toBe("b");
    expect(pick("scariest", { bullets: 2 }, { bullets: 1, guns: 3 })).toBe("b");
    expect(pick("scariest", { bullets: 9, menace: 0 }, { bullets: 1 })).toBe("b");
  });

  test("go by name if they have no id", () => {
    expect(game.decide("last_resort", [{ name: "Ben" }, { name: "Ada" }]).pick).toBe("Ada");
  });

  test("leave nothing behind for the next call", () => {
    pick("scariest", {}, { menace: 9, bullets: 9 });
    expect(pick("scariest", { bullets: 1 }, {})).toBe("a");
  });

  test("may be many", () => {
    const crowd = Array.from({ length: 2000 }, (_, value) => ({ id: `d${value}`, value }));
    expect(game.decide("last_resort", crowd).pick).toBe("d1999");
  });

  test("change nothing when a list looks ahead", () => {
    expect(pick("hopeful", { value: 1 }, { value: 2 })).toBe("a");
  });
});

describe("parameters", () => {
  const candidates = dudes({ value: 3, suit: "diamonds" }, { value: 8, suit: "hearts" });

  test("are given by name, or take their default", () => {
    expect(game.decide("nearest", candidates, { wanted: 7 }).pick).toBe("b");
    expect(game.decide("nearest", candidates, { wanted: 7, slack: 4 }).pick).toBe("a");
  });

  test("may be members of an enum", () => {
    expect(game.decide("scan_suits", candidates, { start: "hearts" }).pick).toBe("b");
    expect(game.decide("scan_suits", candidates, { start: "clubs" }).pick).toBe("a");
  });
});

test("a seed fixes a random pick", () => {
  const picks = () =>
    Array.from({ length: 30 }, (_, seed) => game.decide("anyone", dudes({}, {}, {}), {}, seed).pick);
  expect(picks()).toEqual(picks());
  expect(new Set(picks())).toEqual(new Set(["a", "b", "c"]));
});

describe("bad input is refused by name", () => {
  test.for<[string, string, unknown, Record<string, unknown>, RegExp]>([
    ["an unknown list", "voluntear", [], {}, /Did you mean "volunteer"/],
    ["a list with no among", "any_option", [], {}, /among/],
    ["candidates that are no list", "volunteer", {}, {}, /list/],
    ["a candidate that is no object", "volunteer", [7], {}, /Candidate 1 .*object/],
    ["a candidate that is a list", "volunteer", [[]], {}, /Candidate 1 .*object.*not \[\]/],
    ["a null candidate", "volunteer", [{}, null], {}, /Candidate 2 .*not null/],
    ["a gap among candidates", "volunteer", Array(1), {}, /Candidate 1 .*not undefined/],
    ["NaN", "volunteer", dudes({ bullets: NaN }), {}, /"bullets" of "a" .*not NaN/],
    ["a bigint", "volunteer", dudes({ bullets: 1n }), {}, /"bullets" of "a" .*not 1n/],
    ["an unknown field", "volunteer", dudes({ bulets: 1 }), {}, /Did you mean "bullets"/],
    ["a text for a number", "volunteer", dudes({ bullets: "many" }), {}, /bullets/],
    ["a fraction", "volunteer", dudes({ bullets: 1.5 }), {}, /bullets/],
    ["a number past 32 bits", "volunteer", dudes({ bullets: 2 ** 31 }), {}, /bullets/],
    ["a text for a flag", "volunteer", dudes({ stud: "maybe" }), {}, /stud/],
    ["an unknown member of an enum", "volunteer", dudes({ suit: "harts" }), {}, /hearts/],
    ["a thing of another kind", "volunteer", dudes({ kind: "goods" }), {}, /goods/],
    ["a missing parameter", "nearest", dudes({}), {}, /wanted/],
    ["an unknown parameter", "nearest", dudes({}), { wanted: 1, slak: 1 }, /slack/],
    ["a parameter of the wrong type", "nearest", dudes({}), { wanted: "far" }, /wanted/],
  ])("%s", ([, list, candidates, values, message]) => {
    const decide = () => game.decide(list, candidates as unknown[], values);
    expect(decide).toThrow(InputError);
    expect(decide).toThrow(message);
    expect(pick("volunteer", {}, { bullets: 1 })).toBe("b");
  });
});
