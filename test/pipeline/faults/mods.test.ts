import { describe, expect, test } from "vitest";
import { report, withBase, yaml } from "../support.ts";
import { card } from "./support.ts";

const MODDED = yaml`
  priorities:
    aim:
      among: robot
      by: [highest strength]
  procedures:
    turn:
      steps:
        - id: grab
          when: any deck
          lists: aim
          ask: Was there one?
  tables:
    bonus: { by: paint of first of deck, values: { red: 1, green: 2 } }
`;

const reportInMod = (text: TemplateStringsArray) =>
  report(withBase(MODDED), { mods: [`${yaml(text)}mod: { name: Tweaks, for: workshop }`] });

describe("wrong-game", () => {
  test("a mod for another game", () => {
    expect(report(card("strength: 1"), { mods: ["mod: { name: Tweaks, for: chess }"] }))
      .toMatchInlineSnapshot(`
      "mod-1.yaml:1:27  error  wrong-game
      1 | mod: { name: Tweaks, for: chess }
        |                           ^^^^^ Tweaks is for "chess", not for "workshop".
      Valid here: workshop."
    `);
  });
});

describe("no-such-entry", () => {
  test("an entry", () => {
    expect(
      report(card("strength: 1"), {
        mods: ["mod: { name: Tweaks, for: workshop }\ncards:\n  sentyr: { remove: true }"],
      }),
    ).toMatchInlineSnapshot(`
      "mod-1.yaml:3:3  error  no-such-entry
      3 |   sentyr: { remove: true }
        |   ^^^^^^ There is no "sentyr" here to change.
      Did you mean "sentry"?"
    `);
  });

  test("an item of a list", () => {
    expect(
      report(card("strength: 1"), {
        mods: ["mod: { name: Tweaks, for: workshop }\nenums:\n  colour: { edit: [{ drop: gren }] }"],
      }),
    ).toMatchInlineSnapshot(`
      "mod-1.yaml:3:28  error  no-such-entry
      3 |   colour: { edit: [{ drop: gren }] }
        |                            ^^^^ The list has no item "gren".
      Did you mean "green"?"
    `);
  });
});

describe("a fault in a mod", () => {
  test("shows the line of a step that it changes", () => {
    expect(reportInMod`
      procedures:
        turn:
          steps:
            edit:
              - { change: grab, to: { when: any dekc } }
    `).toMatchInlineSnapshot(`
      "mod-1.yaml:5:43  error  unknown-name
      5 |         - { change: grab, to: { when: any dekc } }
        |                                           ^^^^ Nothing here is called "dekc".
      cards.yaml:9:15
      9 |         when: any deck
        |               ^^^^^^^^ The mod replaces this.
      Did you mean "deck"?"
    `);
  });

  test("shows the removal of a list that is still named", () => {
    expect(reportInMod`
      priorities:
        aim: { remove: true }
    `).toMatchInlineSnapshot(`
      "mod-1.yaml:2:3  error  unknown-name
      2 |   aim: { remove: true }
        |   ^^^ "aim" is removed here, but is still used.
      cards.yaml:10:16
      10 |         lists: aim
         |                ^^^ It is used here."
    `);
  });

  test("shows the criterion that it changes", () => {
    expect(reportInMod`
      priorities:
        aim:
          by:
            edit:
              - { change: 1, to: lowest strenght }
    `).toMatchInlineSnapshot(`
      "mod-1.yaml:5:35  error  unknown-name
      5 |         - { change: 1, to: lowest strenght }
        |                                   ^^^^^^^^ Nothing here is called "strenght".
      cards.yaml:4:10
      4 |     by: [highest strength]
        |          ^^^^^^^^^^^^^^^^ The mod replaces this.
      Did you mean "strength"?"
    `);
  });

  test("names the criteria that an edit could have meant", () => {
    expect(reportInMod`
      priorities:
        aim:
          by:
            edit:
              - drop: highest strenght
    `).toMatchInlineSnapshot(`
      "mod-1.yaml:5:17  error  no-such-entry
      5 |         - drop: highest strenght
        |                 ^^^^^^^^^^^^^^^^ The list has no item "highest strenght".
      Did you mean "highest strength"?"
    `);
  });
});

test("a replaced list shows the line that it overrides", () =>
  expect(reportInMod`priorities: { aim: { by: [highest strenght] } }`).toContain("cards.yaml:4"));

test("a removed ask points into the mod", () =>
  expect(
    reportInMod`procedures: { turn: { steps: { edit: [{ change: grab, to: { ask: { remove: true } } }] } } }`,
  ).toContain("mod-1.yaml:1"));

test("a removed row points into the mod", () =>
  expect(reportInMod`tables: { bonus: { values: { green: { remove: true } } } }`).toContain("mod-1.yaml:1"));
