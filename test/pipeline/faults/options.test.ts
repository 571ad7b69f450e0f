import { describe, expect, test } from "vitest";
import { report, withBase, yaml } from "../support.ts";

const OPTIONS = yaml`
  options:
    hard: { description: Harder., default: false }
    brutal: { description: Harder still., default: false, needs: hard }
`;

describe("bad-option", () => {
  test("unknown", () => {
    expect(report(withBase(OPTIONS), { options: { hadr: true } })).toMatchInlineSnapshot(`
      "(options):1:1  error  bad-option
      1 | hadr=true
        | ^^^^ Workshop has no option called "hadr".
      Did you mean "hard"?"
    `);
  });

  test("of the wrong type", () => {
    expect(report(withBase(OPTIONS), { options: { hard: 3 } })).toMatchInlineSnapshot(`
      "(options):1:6  error  bad-option
      1 | hard=3
        |      ^ "hard" must be true or false."
    `);
  });

  test("without the one it needs", () => {
    expect(report(withBase(OPTIONS), { options: { brutal: true } })).toMatchInlineSnapshot(`
      "(options):1:1  error  bad-option
      1 | brutal=true
        | ^^^^^^ "brutal" only works with "hard".
      Set hard=true as well."
    `);
  });
});
