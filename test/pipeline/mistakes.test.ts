import { expect, test } from "vitest";
import { faultsOf, withBase } from "./support.ts";

const CARD = "cards:\n  sentry:\n    kind: robot\n    name: Sentry\n";

function adviceFor(text: string) {
  return faultsOf(withBase(text)).map(({ message, hint }) => `${message} ${hint}`);
}

test.each([
  ["\tstrength: 2", "Indent with spaces"],
  ["    strength 2", "has a colon"],
  ["    strength:2", "a space after it"],
  ["   strength: 2", "line up"],
  ["     strength: 2", "indented too far"],
  ["    strength:\u00A02", "no-break space"],
  ["```", "Markdown fence"],
  ["    Strength: 2", '"strength"?'],
  ["    strength: 2.5", "whole number"],
  ["    paint: Red", '"red"?'],
  ["    cost: 2", "2 wood + 1 stone"],
  ["    cost: 2 scrap, 1 gear", '"+"'],
  ["    text: Beware: it bites", "needs quotes"],
  ["    ability: Gain 2 scrap", '"gain"?'],
  ["    ability: gain 2 gears", '"gear"?'],
  ["    ability: gain 2 scrap.", "Leave out full stops"],
  ["    ability: gain 2 scrap and 1 gear", '"+"'],
  ["    ability: gain 2 scrap and gain 1 gear", '"then"'],
  ["    ability: repeat 3, gain scrap", '"times"'],
  ["    ability: |\n      if round > 1\n      gain scrap", "indent that"],
  ["    ability: |\n      if round > 1:\n        gain scrap", "Leave out the colon"],
  ["    ability: |\n      gain scrap\n        gain gear", "is indented"],
  ["  sentry: { kind: robot, name: Twin }", "defined twice"],
  ["  tin-man: { kind: robot, name: Tin Man }", '"tin_man"'],
  ["Verbs:", '"verbs"?'],
])("%j gets one fault that leads to the fix", (line, advice) => {
  expect(adviceFor(`${CARD}${line}\n`)).toEqual([expect.stringContaining(advice)]);
});
