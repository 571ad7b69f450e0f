import { expect, test } from "vitest";
import { expectFaultsAtMarks, faultsOf, withBase } from "./support.ts";

test.each([
  ["cards", "«card»: {}"],
  ["players", "game: { «player»: 2 }"],
  ["max", "game: { players: { min: 2, «maxx»: 3 } }"],
  ["fields", "kinds: { tool: { «feilds»: {} } }"],
  ["default", "kinds: { tool: { fields: { size: { type: number, «defualt»: 1 } } } }"],
  ["show", "kinds: { tool: { derived: { size: { is: 1, «shwo»: false } } } }"],
  ["strength", "cards: { a: { kind: robot, name: A, «strenght»: 1 } }"],
  ["copies", "cards: { a: { kind: robot, name: A, «copie»: 2 } }"],
  ["pays_for", "resources: { gold: { «pay_for»: scrap } }"],
  ["seen_by", "zones: { bin: { holds: robot, «seenby»: owner } }"],
  ["shows", "kinds: { cell: {} }\ngrids: { map: { cells: cell, columns: 1, rows: 1, «show»: row } }"],
  ["needs", "options: { hard: { description: Hard., default: false, «need»: hard } }"],
  ["text", "verbs: { a: { does: gain scrap, «txet»: a } }"],
  ["takes", "expressions: { a: { is: 1, «take»: {} } }"],
  ["when", "actions: { a: { label: A, does: gain scrap, «wehn»: true } }"],
  [
    "size",
    "kinds: { arm: { fields: { size: number } }, toy: { fields: { arms: parts of arm } } }\n" +
      "cards: { a: { kind: toy, name: A, arms: [{ «szie»: 1 }] } }",
  ],
])("a misspelling of %s is refused", (meant, marked) => {
  expectFaultsAtMarks(withBase(marked));
  expect(faultsOf(withBase(marked.replaceAll(/[«»]/g, "")))).toMatchObject([
    { code: "unknown-key", hint: `Did you mean "${meant}"?` },
  ]);
});

test.each(["constructor", "__proto__", "toString"])("%s is a key like any other", (key) => {
  expectFaultsAtMarks(withBase(`«${key}»: {}`));
  expectFaultsAtMarks(withBase(`cards: { a: { kind: robot, name: A, «${key}»: 1 } }`));
});
