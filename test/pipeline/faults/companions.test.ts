import { describe, expect, test } from "vitest";
import { compileGame } from "../../../src/index.ts";
import { report, withBase } from "../support.ts";
import { reportInFullGame, reportOn } from "./support.ts";

describe("needs-question", () => {
  test("a condition reads the table", () => {
    expect(reportOn`
      procedures:
        turn:
          steps:
            - { when: any deck, say: It rests. }
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:11  error  needs-question
      4 |       - { when: any deck, say: It rests. }
        |           ^^^^ This step reads the table, so a companion must ask what happened.
      cards.yaml:4:21
      4 |       - { when: any deck, say: It rests. }
        |                     ^^^^ It does so here.
      Add "ask", or "expects: done" if it cannot fail. The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });

  test("an effect reads the table, in a verb", () => {
    expect(reportOn`
      verbs:
        buy: pay 2 scrap
      procedures:
        turn:
          steps:
            - { does: buy, say: It pays. }
    `).toMatchInlineSnapshot(`
      "cards.yaml:6:11  error  needs-question
      6 |       - { does: buy, say: It pays. }
        |           ^^^^ This step reads the table, so a companion must ask what happened.
      cards.yaml:6:17
      6 |       - { does: buy, say: It pays. }
        |                 ^^^ It does so here.
      Add "ask", or "expects: done" if it cannot fail. The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });

  test("an effect changes the table without a word", () => {
    expect(reportOn`
      procedures:
        turn:
          steps:
            - does: gain 2 scrap
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:9  error  needs-question
      4 |       - does: gain 2 scrap
        |         ^^^^ This step changes the table, so a companion must tell a person to.
      cards.yaml:4:15
      4 |       - does: gain 2 scrap
        |               ^^^^^^^^^^^^ It does so here.
      Add "say"."
    `);
  });

  test("an effect changes both the table and what is tracked", () => {
    expect(reportOn`
      procedures:
        turn:
          steps:
            - { does: gain 1 scrap then increase my points, say: It scores. }
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:11  error  needs-question
      4 |       - { does: gain 1 scrap then increase my points, say: It scores. }
        |           ^^^^ A companion leaves this "does" to a person, so the app would miss a change that it tracks.
      cards.yaml:4:35
      4 |       - { does: gain 1 scrap then increase my points, say: It scores. }
        |                                   ^^^^^^^^^^^^^^^^^^ It does so here.
      Move that change to "then"."
    `);
  });

  test("then touches the table", () => {
    expect(reportOn`
      procedures:
        turn:
          steps:
            - { say: It scores., then: increase my points by round }
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:56  error  needs-question
      4 |       - { say: It scores., then: increase my points by round }
        |                                                        ^^^^^ "then" is worked out by the app, which cannot see this on a real table.
      The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });

  test("a placeholder reads the table", () => {
    expect(reportOn`
      procedures:
        turn:
          steps:
            - say: It takes {round} scrap.
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:24  error  needs-question
      4 |       - say: It takes {round} scrap.
        |                        ^^^^^ This text is worked out by the app, which cannot see this on a real table.
      The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });

  test("start reads the table", () => {
    expect(reportOn`
      procedures:
        turn:
          order: first possible
          start: round
          steps:
            - say: It rests.
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:12  error  needs-question
      4 |     start: round
        |            ^^^^^ "start" is worked out by the app, which cannot see this on a real table.
      The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });
});

describe("needs-person", () => {
  test("a criterion in plain words", () => {
    expect(reportInFullGame`
      priorities:
        aim:
          by:
            - words: The nearest
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:16  error  needs-person
      4 |       - words: The nearest
        |                ^^^^^^^^^^^ Only a person can apply a criterion in plain words, and this game is also played in full.
      Add a "rule" beside the "words"."
    `);
  });

  test("a question that nothing answers", () => {
    expect(reportInFullGame`
      procedures:
        turn:
          steps:
            - { ask: Is it raining?, then: increase my points }
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:11  error  needs-person
      4 |       - { ask: Is it raining?, then: increase my points }
        |           ^^^ In a full game nobody answers this step's question.
      Add "answer", an expression that works it out."
    `);
  });

  test("a typed question without an answer", () => {
    expect(reportInFullGame`
      procedures:
        turn:
          steps:
            - { when: round > 1, ask: How many?, expects: number }
    `).toMatchInlineSnapshot(`
      "cards.yaml:4:11  error  needs-person
      4 |       - { when: round > 1, ask: How many?, expects: number }
        |           ^^^^ In a full game nobody answers this step's question.
      Add "answer", an expression that works it out."
    `);
  });
});

test("cards that start in no tracked zone belong to the table", () => {
  const text = `
automas: { bot: { name: Bot, guide: { turn: Its turn } } }
verbs:
  bury:
    takes: { card: robot, to pile: zone of robot }
    does: if used of card, remove card otherwise move card to pile
procedures:
  turn: { steps: [{ say: It buries a robot., does: bury first of deck to my hand, ask: Did it? }] }`;
  expect(report(withBase(text))).toBe("");
});

test("a step that cannot fail needs no question", () => {
  const withStep = (more: string) =>
    withBase(`
automas: { bot: { name: Bot, guide: { turn: Its turn } } }
procedures: { turn: { steps: [{ say: It draws., does: deal 1 from deck to my hand${more} }] } }`);
  expect(report(withStep(""))).toContain("expects: done");
  expect(report(withStep(", expects: done, when: any deck"))).toContain("must ask");
  const companion = compileGame(withStep(", expects: done")).companion({ seed: 1 });
  companion.answer("turn");
  expect(companion.prompt).toMatchObject({ sort: "done", instruction: "It draws." });
});
