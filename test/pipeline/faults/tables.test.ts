import { expect, test } from "vitest";
import { reportOn } from "./support.ts";

test("a missing row", () => {
  expect(reportOn`
    tables:
      bonus:
        by: paint of first of deck
        values: { red: 1 }
  `).toMatchInlineSnapshot(`
    "cards.yaml:4:5  error  missing-key
    4 |     values: { red: 1 }
      |     ^^^^^^ This table has no row for "green"."
  `);
});

test("a missing level in an inner row", () => {
  expect(reportOn`
    automas:
      crow: { name: Crow, levels: [easy, hard] }
    tables:
      bonus:
        by: [round, my level]
        values: [0, { easy: 1 }]
  `).toMatchInlineSnapshot(`
    "cards.yaml:6:17  error  missing-key
    6 |     values: [0, { easy: 1 }]
      |                 ^^^^^^^^^^^ This table has no row for "hard"."
  `);
});

test("a misspelt row", () => {
  expect(reportOn`
    tables:
      bonus:
        by: paint of first of deck
        values: { red: 1, gren: 2 }
  `).toMatchInlineSnapshot(`
    "cards.yaml:4:23  error  unknown-name
    4 |     values: { red: 1, gren: 2 }
      |                       ^^^^ Nothing here is called "gren".
    Did you mean "green"?"
  `);
});

test("rows of the wrong shape", () => {
  expect(reportOn`
    tables:
      empty: { by: round, values: [] }
      mapped: { by: round, values: { red: 1 } }
      deep: { by: round, values: [[1, 2]] }
  `).toMatchInlineSnapshot(`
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
