import { expect, test } from "vitest";
import { reportOn } from "./support.ts";

test("a purpose", () => {
  expect(reportOn`
    verbs:
      grab: choose target from deck then remove target
    automas:
      crow:
        name: Crow
        answers: { targte: no }
  `).toMatchInlineSnapshot(`
    "cards.yaml:6:16  error  unknown-name
    6 |     answers: { targte: no }
      |                ^^^^^^ No choice in Workshop has the purpose "targte".
    Did you mean "target"?"
  `);
});

test("an option in an order of preference", () => {
  expect(reportOn`
    verbs:
      work: gain scrap or lose gear as job
    automas:
      crow:
        name: Crow
        answers: { job: [lose, gian] }
  `).toMatchInlineSnapshot(`
    "cards.yaml:6:28  error  unknown-name
    6 |     answers: { job: [lose, gian] }
      |                            ^^^^ "job" has no option called "gian".
    Did you mean "gain"?"
  `);
});

test("a list, wherever it is named", () => {
  expect(reportOn`
    priorities:
      strongest: { among: robot, by: [highest strength] }
      aim: { among: robot, by: [avoid used], then: strongets }
    verbs:
      grab: choose target from deck by stronges
    procedures:
      turn:
        steps:
          - { say: It grabs., lists: strongst }
  `).toMatchInlineSnapshot(`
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
  expect(reportOn`
    automas:
      crow:
        name: Crow
        levels: [easy, hard]
        default_level: hrad
    expressions:
      tough: my level is eazy
  `).toMatchInlineSnapshot(`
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
  expect(reportOn`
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
  `).toMatchInlineSnapshot(`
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
