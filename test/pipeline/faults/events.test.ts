import { describe, expect, test } from "vitest";
import { report, withBase, yaml } from "../support.ts";

const COMMON = yaml`
  enums: { moment: [dusk] }
  kinds:
    drone:
      extends: robot
      fields: { trait: modifier, trigger: trigger }
    crate: { fields: { size: number } }
  verbs:
    wreck: { takes: { victim: robot }, does: remove victim }
  cards:
    scout: { kind: drone, name: Scout }
    chest: { kind: crate, name: Chest }
`;

const faultsIn = (text: string) => report({ ...withBase(text), "events.yaml": COMMON });
const faultsInCard = (...lines: string[]) =>
  faultsIn(["cards:\n  sentry:", "kind: drone", "name: Sentry", ...lines].join("\n    "));
const faultsInDeck = (line: string) =>
  faultsIn(`decks:\n  starter:\n    name: Starter\n    cards:\n      ${line}`);

describe("triggers", () => {
  test("no timing", () => {
    expect(faultsInCard("trigger: when wreck")).toMatchInlineSnapshot(`
      "cards.yaml:5:14  error  syntax
      5 |     trigger: when wreck
        |              ^^^^^^^^^^ This is not a trigger.
      Write "before", "after", "instead of" or "never", then a verb's name, then perhaps "where CONDITION"."
    `);
  });

  test("a misspelt verb", () => {
    expect(faultsInCard("trigger: after wreak")).toMatchInlineSnapshot(`
      "cards.yaml:5:20  error  unknown-name
      5 |     trigger: after wreak
        |                    ^^^^^ Workshop has no verb of its own called "wreak".
      Did you mean "wreck"?"
    `);
  });

  test("a built-in verb", () => {
    expect(faultsInCard("trigger: after gain")).toMatchInlineSnapshot(`
      "cards.yaml:5:20  error  unknown-name
      5 |     trigger: after gain
        |                    ^^^^ Workshop has no verb of its own called "gain".
      Valid here: wreck."
    `);
  });

  test("a condition that is a number", () => {
    expect(faultsInCard("trigger: after wreck where strength of victim")).toMatchInlineSnapshot(`
      "cards.yaml:5:32  error  wrong-type
      5 |     trigger: after wreck where strength of victim
        |                                ^^^^^^^^^^^^^^^^^^ This is a number, but a flag (true or false) is needed here.
      Compare it with something, as in "… > 0"."
    `);
  });

  test("a misspelt parameter", () => {
    expect(faultsInCard("trigger: after wreck where victom is this")).toMatchInlineSnapshot(`
      "cards.yaml:5:32  error  unknown-name
      5 |     trigger: after wreck where victom is this
        |                                ^^^^^^ Nothing here is called "victom".
      Did you mean "victim"?"
    `);
  });

  test("a bare field", () => {
    expect(faultsInCard("trigger: after wreck where strength > 2")).toMatchInlineSnapshot(`
      "cards.yaml:5:32  error  unknown-name
      5 |     trigger: after wreck where strength > 2
        |                                ^^^^^^^^ Nothing here is called "strength".
      For this card's own, write "strength of this"."
    `);
  });

  test("a change to a parameter", () => {
    expect(faultsInCard("trigger: after wreck", "ability: set victim to this")).toMatchInlineSnapshot(`
      "cards.yaml:6:18  error  read-only
      6 |     ability: set victim to this
        |                  ^^^^^^ Only a field, or a name made by "let", can be changed."
    `);
  });
});

describe("modifiers", () => {
  test("another verb", () => {
    expect(faultsInCard("trait: gain scrap")).toMatchInlineSnapshot(`
      "cards.yaml:5:12  error  wrong-type
      5 |     trait: gain scrap
        |            ^^^^^^^^^^ A modifier holds only "if", "set", "increase" and "decrease", with no "until"."
    `);
  });

  test("a timed change within one", () => {
    expect(faultsInCard("trait: increase strength of this until dusk")).toMatchInlineSnapshot(`
      "cards.yaml:5:12  error  wrong-type
      5 |     trait: increase strength of this until dusk
        |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ A modifier holds only "if", "set", "increase" and "decrease", with no "until"."
    `);
  });

  test("a resource", () => {
    expect(faultsInCard("trait: increase my scrap")).toMatchInlineSnapshot(`
      "cards.yaml:5:21  error  read-only
      5 |     trait: increase my scrap
        |                     ^^^^^^^^ Resources are not set directly.
      Use "gain", "pay" or "lose"."
    `);
  });

  test("a misspelt moment", () => {
    expect(faultsInCard("ability: increase strength of this until dsuk")).toMatchInlineSnapshot(`
      "cards.yaml:5:46  error  unknown-name
      5 |     ability: increase strength of this until dsuk
        |                                              ^^^^ Nothing here is called "dsuk".
      Did you mean "dusk"?"
    `);
  });

  test("a number for a moment", () => {
    expect(faultsInCard("ability: expire 3")).toMatchInlineSnapshot(`
      "cards.yaml:5:21  error  wrong-type
      5 |     ability: expire 3
        |                     ^ This is a number, but a colour or moment is needed here."
    `);
  });

  test("a timed change to a name", () => {
    expect(faultsInCard("ability: let bonus be 1 then increase bonus until dusk")).toMatchInlineSnapshot(`
      "cards.yaml:5:43  error  read-only
      5 |     ability: let bonus be 1 then increase bonus until dusk
        |                                           ^^^^^ Only a field can be modified for a while."
    `);
  });

  test("a verb that cannot be timed", () => {
    expect(faultsInCard("ability: gain scrap until dusk")).toMatchInlineSnapshot(`
      "cards.yaml:5:25  error  wrong-arguments
      5 |     ability: gain scrap until dusk
        |                         ^^^^^ "gain" takes no "until".
      It is written: gain GOODS"
    `);
  });
});

describe("decks", () => {
  test("a shared zone", () => {
    expect(faultsInDeck("deck: { scout: 1 }")).toMatchInlineSnapshot(`
      "cards.yaml:5:7  error  unknown-name
      5 |       deck: { scout: 1 }
        |       ^^^^ Workshop has no player's zone called "deck".
      Valid here: hand."
    `);
  });

  test("a misspelt card", () => {
    expect(faultsInDeck("hand: { scuot: 1 }")).toMatchInlineSnapshot(`
      "cards.yaml:5:15  error  unknown-name
      5 |       hand: { scuot: 1 }
        |               ^^^^^ Workshop has no card called "scuot".
      Did you mean "scout"?"
    `);
  });

  test("a card of the wrong kind", () => {
    expect(faultsInDeck("hand: { chest: 1 }")).toMatchInlineSnapshot(`
      "cards.yaml:5:15  error  wrong-type
      5 |       hand: { chest: 1 }
        |               ^^^^^ "hand" does not hold the kind "crate"."
    `);
  });

  test("a negative count", () => {
    expect(faultsInDeck("hand: { scout: -1 }")).toMatchInlineSnapshot(`
      "cards.yaml:5:22  error  wrong-value
      5 |       hand: { scout: -1 }
        |                      ^^ "scout" must be at least 1."
    `);
  });

  test("a refusal with no reason", () => {
    expect(faultsIn("game: { refuses: { empty: { if: no my hand } } }")).toMatchInlineSnapshot(`
      "cards.yaml:1:20  error  missing-key
      1 | game: { refuses: { empty: { if: no my hand } } }
        |                    ^^^^^ "empty" needs "because"."
    `);
  });
});

test("an owner cannot be modified", () => {
  expect(faultsInCard("trait: set owner of scout to me")).toContain("An owner can only be set for good.");
});

test("a card has one trigger", () => {
  const text = yaml`
    kinds:
      twin: { extends: drone, fields: { second: trigger } }
    cards:
      both: { kind: twin, name: Both, trigger: before wreck, second: after wreck }
  `;
  expect(faultsIn(text)).toContain("A card or part has at most one trigger.");
});
