import { describe, expect, test } from "vitest";
import { codesOf, report, withBase, yaml } from "./support.ts";

const COMMON = yaml`
  kinds: { automa: { fields: { points: number } } }
  verbs: { next_round: increase round }
`;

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
`;

const faultsIn = (text: string) => report({ ...withBase(text), "automa.yaml": COMMON });
const faultsInFullGame = (text: string) => faultsIn(`${text}game: { play: next_round }`);
const faultsInMod = (text: string) =>
  report(withBase(MODDED), { mods: [`${text}mod: { name: Tweaks, for: workshop }`] });

describe("needs-question", () => {
  test("a condition reads the table", () => {
    expect(
      faultsIn(yaml`
        procedures:
          turn:
            steps:
              - { when: any deck, say: It rests. }
      `),
    ).toMatchInlineSnapshot(`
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
    expect(
      faultsIn(yaml`
        verbs:
          buy: pay 2 scrap
        procedures:
          turn:
            steps:
              - { does: buy, say: It pays. }
      `),
    ).toMatchInlineSnapshot(`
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
    expect(
      faultsIn(yaml`
        procedures:
          turn:
            steps:
              - does: gain 2 scrap
      `),
    ).toMatchInlineSnapshot(`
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
    expect(
      faultsIn(yaml`
        procedures:
          turn:
            steps:
              - { does: gain 1 scrap then increase my points, say: It scores. }
      `),
    ).toMatchInlineSnapshot(`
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
    expect(
      faultsIn(yaml`
        procedures:
          turn:
            steps:
              - { say: It scores., then: increase my points by round }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:56  error  needs-question
      4 |       - { say: It scores., then: increase my points by round }
        |                                                        ^^^^^ "then" is worked out by the app, which cannot see this on a real table.
      The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });

  test("a placeholder reads the table", () => {
    expect(
      faultsIn(yaml`
        procedures:
          turn:
            steps:
              - say: It takes {round} scrap.
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:24  error  needs-question
      4 |       - say: It takes {round} scrap.
        |                        ^^^^^ This text is worked out by the app, which cannot see this on a real table.
      The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });

  test("start reads the table", () => {
    expect(
      faultsIn(yaml`
        procedures:
          turn:
            order: first possible
            start: round
            steps:
              - say: It rests.
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:12  error  needs-question
      4 |     start: round
        |            ^^^^^ "start" is worked out by the app, which cannot see this on a real table.
      The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks"."
    `);
  });
});

describe("needs-person", () => {
  test("a criterion in plain words", () => {
    expect(
      faultsInFullGame(yaml`
        priorities:
          aim:
            by:
              - words: The nearest
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:16  error  needs-person
      4 |       - words: The nearest
        |                ^^^^^^^^^^^ Only a person can apply a criterion in plain words, and this game is also played in full.
      Add a "rule" beside the "words"."
    `);
  });

  test("a question that nothing answers", () => {
    expect(
      faultsInFullGame(yaml`
        procedures:
          turn:
            steps:
              - { ask: Is it raining?, then: increase my points }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:11  error  needs-person
      4 |       - { ask: Is it raining?, then: increase my points }
        |           ^^^ In a full game nobody answers this step's question.
      Add "answer", an expression that works it out."
    `);
  });

  test("a typed question without an answer", () => {
    expect(
      faultsInFullGame(yaml`
        procedures:
          turn:
            steps:
              - { when: round > 1, ask: How many?, expects: number }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:11  error  needs-person
      4 |       - { when: round > 1, ask: How many?, expects: number }
        |           ^^^^ In a full game nobody answers this step's question.
      Add "answer", an expression that works it out."
    `);
  });
});

describe("criteria", () => {
  test("an unknown opening word", () => {
    expect(
      faultsIn(yaml`
        priorities:
          aim:
            among: robot
            by:
              - hihgest strength
              - most strength
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:5:9  error  syntax
      5 |       - hihgest strength
        |         ^^^^^^^ A criterion does not start with "hihgest".
      Did you mean "highest"? For one in plain words, write "words: …".

      cards.yaml:6:9  error  syntax
      6 |       - most strength
        |         ^^^^ A criterion does not start with "most".
      Did you mean "highest"? For one in plain words, write "words: …"."
    `);
  });

  test("an unknown field", () => {
    expect(
      faultsIn(yaml`
        priorities:
          aim:
            among: robot
            by:
              - highest strenght
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:5:17  error  unknown-name
      5 |       - highest strenght
        |                 ^^^^^^^^ Nothing here is called "strenght".
      Did you mean "strength"?"
    `);
  });

  test("values of the wrong type", () => {
    expect(
      faultsIn(yaml`
        priorities:
          aim:
            among: robot
            by:
              - highest used
              - prefer strength
              - alphabetically by strength
              - scan strength from red
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:5:17  error  wrong-type
      5 |       - highest used
        |                 ^^^^ This is a flag (true or false), but a number is needed here.

      cards.yaml:6:16  error  wrong-type
      6 |       - prefer strength
        |                ^^^^^^^^ This is a number, but a flag (true or false) is needed here.
      Compare it with something, as in "… > 0".

      cards.yaml:7:27  error  wrong-type
      7 |       - alphabetically by strength
        |                           ^^^^^^^^ This is a number, but a text is needed here.

      cards.yaml:8:28  error  wrong-type
      8 |       - scan strength from red
        |                            ^^^ This is a colour, but a number is needed here."
    `);
  });

  test("unfinished ones", () => {
    expect(
      faultsIn(yaml`
        priorities:
          aim:
            among: robot
            by:
              - only
              - scan strength
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:5:9  error  syntax
      5 |       - only
        |         ^^^^ Expected a value after "only".

      cards.yaml:6:9  error  syntax
      6 |       - scan strength
        |         ^^^^^^^^^^^^^ A scan needs its start: "scan VALUE from START"."
    `);
  });

  test("a list that chains to itself", () => {
    const lists = yaml`
      priorities:
        aim: { among: robot, by: [highest strength], then: rest }
        rest: { among: robot, by: [use aim] }
    `;
    expect(codesOf(withBase(lists))).toEqual(["recursion"]);
  });

  test("a chain to a list of another kind", () => {
    expect(
      faultsIn(yaml`
        priorities:
          aim: { among: robot, by: [highest strength], then: low }
          low: { among: number, by: [lowest it] }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:2:54  error  wrong-type
      2 |   aim: { among: robot, by: [highest strength], then: low }
        |                                                      ^^^ This list picks a number, but here the choice is a robot."
    `);
  });

  test("looking ahead outside a criterion", () => {
    expect(
      faultsIn(yaml`
        expressions:
          growth: change(round)
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:2:11  error  wrong-arguments
      2 |   growth: change(round)
        |           ^^^^^^ "change" looks ahead, which only a criterion can do."
    `);
  });
});

describe("unknown names", () => {
  test("a purpose", () => {
    expect(
      faultsIn(yaml`
        verbs:
          grab: choose target from deck then remove target
        automas:
          crow:
            name: Crow
            answers: { targte: no }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:6:16  error  unknown-name
      6 |     answers: { targte: no }
        |                ^^^^^^ No choice in Workshop has the purpose "targte".
      Did you mean "target"?"
    `);
  });

  test("an option in an order of preference", () => {
    expect(
      faultsIn(yaml`
        verbs:
          work: gain scrap or lose gear as job
        automas:
          crow:
            name: Crow
            answers: { job: [lose, gian] }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:6:28  error  unknown-name
      6 |     answers: { job: [lose, gian] }
        |                            ^^^^ "job" has no option called "gian".
      Did you mean "gain"?"
    `);
  });

  test("a list, wherever it is named", () => {
    expect(
      faultsIn(yaml`
        priorities:
          strongest: { among: robot, by: [highest strength] }
          aim: { among: robot, by: [avoid used], then: strongets }
        verbs:
          grab: choose target from deck by stronges
        procedures:
          turn:
            steps:
              - { say: It grabs., lists: strongst }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:3:48  error  unknown-name
      3 |   aim: { among: robot, by: [avoid used], then: strongets }
        |                                                ^^^^^^^^^ Workshop has no priority list called "strongets".
      Did you mean "strongest"?

      cards.yaml:5:36  error  unknown-name
      5 |   grab: choose target from deck by stronges
        |                                    ^^^^^^^^ Workshop has no priority list called "stronges".
      Did you mean "strongest"?

      cards.yaml:9:34  error  unknown-name
      9 |       - { say: It grabs., lists: strongst }
        |                                  ^^^^^^^^ Workshop has no priority list called "strongst".
      Did you mean "strongest"?"
    `);
  });

  test("a level", () => {
    expect(
      faultsIn(yaml`
        automas:
          crow:
            name: Crow
            levels: [easy, hard]
            default_level: hrad
        expressions:
          tough: my level is eazy
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:5:20  error  unknown-name
      5 |     default_level: hrad
        |                    ^^^^ Workshop has no level of this automa called "hrad".
      Did you mean "hard"?

      cards.yaml:7:22  error  unknown-name
      7 |   tough: my level is eazy
        |                      ^^^^ Nothing here is called "eazy".
      Did you mean "easy"?"
    `);
  });

  test("what an automa extends, replaces, reveals, tracks and guides", () => {
    expect(
      faultsIn(yaml`
        verbs:
          work: gain scrap
        procedures:
          turn:
            steps:
              - say: It rests.
        automas:
          crow:
            name: Crow
            rules: { wrok: gain gear }
            reveals: hnad
            tracks: ronud
            guide: { trun: Its turn }
          rook: { name: Rook, extends: corw }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:10:14  error  unknown-name
      10 |     rules: { wrok: gain gear }
         |              ^^^^ Workshop has no verb or named expression called "wrok".
      Did you mean "work"?

      cards.yaml:11:14  error  unknown-name
      11 |     reveals: hnad
         |              ^^^^ Workshop has no player's zone called "hnad".
      Did you mean "hand"?

      cards.yaml:12:13  error  unknown-name
      12 |     tracks: ronud
         |             ^^^^^ Workshop has no field or zone called "ronud".
      Did you mean "round"?

      cards.yaml:13:14  error  unknown-name
      13 |     guide: { trun: Its turn }
         |              ^^^^ Workshop has no procedure without parameters called "trun".
      Did you mean "turn"?

      cards.yaml:14:32  error  unknown-name
      14 |   rook: { name: Rook, extends: corw }
         |                                ^^^^ Workshop has no automa called "corw".
      Did you mean "crow"?"
    `);
  });
});

describe("tables", () => {
  test("a missing row", () => {
    expect(
      faultsIn(yaml`
        tables:
          bonus:
            by: paint of first of deck
            values: { red: 1 }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:5  error  missing-key
      4 |     values: { red: 1 }
        |     ^^^^^^ This table has no row for "green"."
    `);
  });

  test("a missing level in an inner row", () => {
    expect(
      faultsIn(yaml`
        automas:
          crow: { name: Crow, levels: [easy, hard] }
        tables:
          bonus:
            by: [round, my level]
            values: [0, { easy: 1 }]
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:6:17  error  missing-key
      6 |     values: [0, { easy: 1 }]
        |                 ^^^^^^^^^^^ This table has no row for "hard"."
    `);
  });

  test("a misspelt row", () => {
    expect(
      faultsIn(yaml`
        tables:
          bonus:
            by: paint of first of deck
            values: { red: 1, gren: 2 }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:23  error  unknown-name
      4 |     values: { red: 1, gren: 2 }
        |                       ^^^^ Nothing here is called "gren".
      Did you mean "green"?"
    `);
  });

  test("rows of the wrong shape", () => {
    expect(
      faultsIn(yaml`
        tables:
          empty: { by: round, values: [] }
          mapped: { by: round, values: { red: 1 } }
          deep: { by: round, values: [[1, 2]] }
      `),
    ).toMatchInlineSnapshot(`
      "cards.yaml:2:23  error  wrong-value
      2 |   empty: { by: round, values: [] }
        |                       ^^^^^^ This must not be empty.

      cards.yaml:3:34  error  wrong-type
      3 |   mapped: { by: round, values: { red: 1 } }
        |                                  ^^^ This is a colour, but a number is needed here.

      cards.yaml:4:31  error  wrong-value
      4 |   deep: { by: round, values: [[1, 2]] }
        |                               ^^^^^^ This is nested deeper than the table has keys in "by"."
    `);
  });
});

describe("a fault in a mod", () => {
  test("shows the line of a step that it changes", () => {
    expect(
      faultsInMod(yaml`
        procedures:
          turn:
            steps:
              edit:
                - { change: grab, to: { when: any dekc } }
      `),
    ).toMatchInlineSnapshot(`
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
    expect(
      faultsInMod(yaml`
        priorities:
          aim: { remove: true }
      `),
    ).toMatchInlineSnapshot(`
      "mod-1.yaml:2:3  error  unknown-name
      2 |   aim: { remove: true }
        |   ^^^ "aim" is removed here, but is still used.
      cards.yaml:10:16
      10 |         lists: aim
         |                ^^^ It is used here."
    `);
  });

  test("shows the criterion that it changes", () => {
    expect(
      faultsInMod(yaml`
        priorities:
          aim:
            by:
              edit:
                - { change: 1, to: lowest strenght }
      `),
    ).toMatchInlineSnapshot(`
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
    expect(
      faultsInMod(yaml`
        priorities:
          aim:
            by:
              edit:
                - drop: highest strenght
      `),
    ).toMatchInlineSnapshot(`
      "mod-1.yaml:5:17  error  no-such-entry
      5 |         - drop: highest strenght
        |                 ^^^^^^^^^^^^^^^^ The list has no item "highest strenght".
      Did you mean "highest strength"?"
    `);
  });
});
