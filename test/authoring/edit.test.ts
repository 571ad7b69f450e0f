import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ModDraft } from "../../src/authoring/edit/index.ts";

const HEADER = "mod: { name: Trial, for: posse }\n";
const BY = ["highest a", { rule: "lowest b", words: "Fewest" }, "prefer c", "at random"];
const BASE = {
  priorities: { pick: { among: "thing", by: BY } },
  cards: { ada: { kind: "thing", name: "Ada", a: 1, tiers: ["gain 1", { effect: "gain 2", cost: 1 }] } },
};
const [A, B, C, D] = BY;

const draftOf = (text, base = BASE) => new ModDraft(base, { "mod.yaml": text });
const edited = (text, section, id, wanted) => draftOf(text).withEntry(section, id, wanted)["mod.yaml"];
const listed = (by, text = HEADER) => edited(text, "priorities", "pick", { among: "thing", by });

describe("a list's edit is the smallest", () => {
  test.each([
    ["last to first", [D, A, B, C], [{ move: "at random", before: "highest a" }]],
    ["first to last", [B, C, D, A], [{ move: "highest a" }]],
    ["first to third", [B, C, A, D], [{ move: "highest a", after: "prefer c" }]],
    ["one off", [A, C, D], [{ drop: "lowest b" }]],
    ["one more", [A, "avoid e", B, C, D], [{ insert: "avoid e", after: "highest a" }]],
    ["one replaced", [A, B, "avoid c", D], [{ change: "prefer c", to: "avoid c" }]],
    ["other words", [A, { ...B, words: "Least" }, C, D], [{ change: "lowest b", to: { words: "Least" } }]],
  ])("%s", (_, by, edit) => expect(parse(listed(by)).priorities).toEqual({ pick: { by: { edit } } }));

  test("a list put back leaves no trace", () => expect(listed(BY, listed([D, A]))).toBe(HEADER));

  test("any list becomes any other, repeated and awkward items included", () => {
    const text = fc.constantFrom("a", "b", "c: d", "e, f", "2", "null", "g\nh\n", "# i", "j  k", "j k");
    const item = fc.oneof(text, fc.record({ rule: text, words: text }, { noNullPrototype: true }));
    const list = fc.array(item, { maxLength: 6 });
    fc.assert(
      fc.property(list, fc.array(list, { minLength: 1, maxLength: 3 }), (by, steps) => {
        const base = { priorities: { pick: { by } } };
        let draft = draftOf(HEADER, base);
        for (const wanted of steps) {
          draft = new ModDraft(base, draft.withEntry("priorities", "pick", { by: wanted }));
          expect(draft.entry("priorities", "pick")).toEqual({ by: wanted });
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("the author's text is kept", () => {
  const TEXT = `# About this mod
${HEADER}
cards:
    # A spy
    bond:   # licensed
        name:   007
        tags: [x,   y]
        a: 2 # for now

    # Next
    cy: { name: 010, a: 1 } # short
`;
  const bond = { name: "007", tags: ["x", "y"], a: 2 };

  test("only the changed line differs", () =>
    expect(edited(TEXT, "cards", "bond", { ...bond, a: 3 })).toBe(TEXT.replace("a: 2", "a: 3")));

  test("a new key joins its entry", () =>
    expect(edited(TEXT, "cards", "bond", { ...bond, b: "x: y" })).toBe(
      TEXT.replace("now\n", 'now\n        b: "x: y"\n'),
    ));

  test("an entry on one line stays on it", () =>
    expect(edited(TEXT, "cards", "cy", { name: "010", a: 5 })).toBe(TEXT.replace("a: 1", "a: 5")));

  test("a restated list stays restated, and comments move with their items", () => {
    const list = (...lines) => `${HEADER}priorities:\n  pick:\n    by:\n${lines.join("")}`;
    const [first, second] = ["      # Bold\n      - highest z\n", "      - lowest y # Timid\n"];
    expect(listed(["lowest y", "highest z"], list(first, second))).toBe(list(second, first));
  });

  test("a line that repeats the game's value stays", () => {
    const text = "cards:\n  ada:\n    name: Ada # as printed\n    a: 2\n";
    expect(edited(text, "cards", "ada", { ...BASE.cards.ada, a: 3 })).toBe(text.replace("a: 2", "a: 3"));
  });

  test("an alias that is changed keeps its other fields, and leaves its anchor alone", () => {
    const text = "cards:\n  x: &x\n    a: 1\n    b: 2\n  y: *x\n";
    expect(parse(edited(text, "cards", "y", { a: 1, b: 3 })).cards).toEqual({
      x: { a: 1, b: 2 },
      y: { a: 1, b: 3 },
    });
  });

  test("an entry is changed in the file that holds it", () => {
    const files = { "mod.yaml": HEADER, "more.yaml": "cards:\n  ada:\n    a: 2" };
    expect(new ModDraft(BASE, files).withEntry("cards", "ada", { ...BASE.cards.ada, a: 3 })).toEqual({
      ...files,
      "more.yaml": "cards:\n  ada:\n    a: 3\n",
    });
  });

  test.each(["", "# Only this", "cards:", "cards: {}", "{ cards: { x: 1 } }", "a: 1\n---\nb: 2\n...\n"])(
    "a card can be added to %j",
    (text) => {
      const draft = draftOf(edited(text, "cards", "constructor", { name: "null" }));
      expect([draft.isReadable, draft.entry("cards", "constructor")]).toEqual([true, { name: "null" }]);
    },
  );
});

test("a game's card is changed by its differences alone", () => {
  const wanted = { kind: "thing", name: "Ada", b: true, tiers: ["gain 1", { effect: "gain 3", cost: 1 }] };
  expect(parse(edited(HEADER, "cards", "ada", wanted)).cards.ada).toEqual({
    a: { remove: true },
    b: true,
    tiers: { edit: [{ change: 2, to: { effect: "gain 3" } }] },
  });
  const removed = draftOf(edited(HEADER, "cards", "ada", undefined));
  expect([removed.status("cards", "ada"), removed.entry("cards", "ada")]).toEqual(["removed", undefined]);
  expect(removed.withEntry("cards", "ada", BASE.cards.ada)["mod.yaml"]).toBe(HEADER);
});

test("a place in an edit leads to the item where it ends up", () => {
  const text = `${HEADER}priorities:\n  pick:\n    by:\n      edit:\n        - { insert: oops, after: lowest b }\n`;
  const path = draftOf(text).pathAt("mod.yaml", text.indexOf("oops"));
  expect(path).toEqual(["priorities", "pick", "by", 2]);
});

test("text that a form would lose is left to the editor", () => {
  expect(draftOf("cards: [").isReadable).toBe(false);
  const draft = draftOf("priorities: { pick: { by: { edit: [{ drop: nothing such }] } } }");
  expect(draft.applies("priorities", "pick")).toBe(false);
});
