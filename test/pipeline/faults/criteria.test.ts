import { expect, test } from "vitest";
import { codesOf, report, withBase, yaml } from "../support.ts";
import { reportOn } from "./support.ts";

const list = (criterion: string) =>
  report(withBase(`priorities:\n  aim: { among: robot, by: ["${criterion}"] }`));

test("an unknown opening word", () => {
  expect(reportOn`
    priorities:
      aim:
        among: robot
        by:
          - hihgest strength
          - most strength
  `).toMatchInlineSnapshot(`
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
  expect(reportOn`
    priorities:
      aim:
        among: robot
        by:
          - highest strenght
  `).toMatchInlineSnapshot(`
    "cards.yaml:5:17  error  unknown-name
    5 |       - highest strenght
      |                 ^^^^^^^^ Nothing here is called "strenght".
    Did you mean "strength"?"
  `);
});

test("values of the wrong type", () => {
  expect(reportOn`
    priorities:
      aim:
        among: robot
        by:
          - highest used
          - prefer strength
          - alphabetically by strength
          - scan strength from red
  `).toMatchInlineSnapshot(`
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
  expect(reportOn`
    priorities:
      aim:
        among: robot
        by:
          - only
          - scan strength
  `).toMatchInlineSnapshot(`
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
  expect(reportOn`
    priorities:
      aim: { among: robot, by: [highest strength], then: low }
      low: { among: number, by: [lowest it] }
  `).toMatchInlineSnapshot(`
    "cards.yaml:2:54  error  wrong-type
    2 |   aim: { among: robot, by: [highest strength], then: low }
      |                                                      ^^^ This list picks a number, but here the choice is a robot."
  `);
});

test("looking ahead outside a criterion", () => {
  expect(reportOn`
    expressions:
      growth: change(round)
  `).toMatchInlineSnapshot(`
    "cards.yaml:2:11  error  wrong-arguments
    2 |   growth: change(round)
      |           ^^^^^^ "change" looks ahead, which only a criterion can do."
  `);
});

test("an if about the candidate says so", () =>
  expect(list("if used, highest strength")).toMatch(/candidate/));

test("a circular list is not told to repeat", () =>
  expect(list("use aim")).toMatch(/^(?!.*repeat).* recursion\n/s));

test("a criterion is not called an effect", () =>
  expect(list("if round > 1 highest strength")).toMatch(/^(?!.*effect).* syntax\n/s));
