import { expect, test } from "vitest";
import { faultsOf, withBase } from "./support.ts";

const CARD = "cards:\n  sentry:\n    kind: robot\n    name: Sentry\n";
const LIST = "priorities:\n  pick:\n    among: robot\n    by:\n      ";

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
  ["    ability: gain two scrap", '"2"'],
  ["    ability: gain a scrap", '"1"'],
  ["    ability: gain 2x scrap", "Leave it out"],
  ["    ability: gain scrap 2", "The number comes first"],
  ["    ability: +2 scrap", "a verb and then an amount"],
  ["    ability: gain $2", "the name of the resource"],
  ["    ability: get 2 scrap", '"gain"?'],
  ["    ability: say “Hello”", "straight double quotes"],
  ["    ability: “gain 2 scrap”", "Leave out the quotes"],
  ["    ability: gain 2 scrap\u200B", "invisible character"],
  ["    ability: gain 2 scrap & 1 gear", '"+"'],
  ["    ability: gain 2 scrap // cheap", 'starts with "#"'],
  ["    ability: gain 2 scrap if round > 1", "The condition comes first"],
  ["    ability: gain 1 scrap for each robot in deck", "The loop comes first"],
  ["    ability: pay 1 scrap to gain 1 gear", '"then"'],
  ["    ability: pay 1 scrap -> gain 1 gear", '"then"'],
  ["    ability: you may gain 2 scrap", "Leave it out"],
  ["    ability: each player gains 1 scrap", "as each of players"],
  ["    ability: if round => 1, gain scrap", '">="'],
  ["    ability: if round is greater than 1, gain scrap", '">"'],
  ["    ability: choose a robot from deck", "Leave it out"],
  ["    ability: repeat twice, gain scrap", '"2 times"'],
  ["    ability: set this's strength to 2", '"cost of card"'],
  ["    ability: increase round by –1", '"-"'],
  ["    ability: |\n    gain 2 scrap", "Indent them further"],
  ["    ability: -", "leave out the key"],
  ['    strength: "2"', "Leave out the quotes"],
  ["    strength: 1,000", "digits alone"],
  ["    - strength: 2", "Leave out the dash"],
  ["  strength: 2", "indent it further"],
  ["strength: 2", "indent it further"],
  ["    strenght: 2", '"strength"?'],
  ["    starts in: deck", '"starts_in"?'],
  ["    paint: “red”", '"red"?'],
  ["    cost: free", '"nothing"'],
  ["    // a note", 'starts with "#"'],
  ["    text: [Action] Bite", "needs quotes"],
  ["kinds: { tool: { fields: { size: integer } } }", '"number"?'],
  [`${LIST}- most strength`, '"highest"?'],
  [`${LIST}- random`, '"at random"?'],
  [`${LIST}- highest: strength`, "leave out the colon"],
  [`${LIST}-highest strength`, "a dash and a space"],
  ['verbs:\n  a: "gain scrap', "Add the closing quote"],
  ["    ability: if round > 1, gain scrap else gain gear", "otherwise"],
  ["    ability: move this to your hand", '"my'],
  ["    ability: move this to the deck", "Leave it out"],
  ['    ability: say "Card #1"', "comment"],
  ["    ability: If round > 1, gain scrap", '"if"'],
  ["    ability: round = 2", "set round to"],
  ["    ability: gain 1.5 scrap", "whole"],
  ["    ability: gain 2 scrap or 1 gear", "verb"],
  ["    ability: if round == 1, stop", '"="'],
  ["    ability: [gain scrap, gain gear]", "then"],
  ["    ability: set round to max(1, 2, 3)", "takes 2 values, not 3"],
  ["    ability: set cost of this to 2 scrap", "bundle"],
  ["Verbs:", '"verbs"?'],
])("%j gets one fault that leads to the fix", (line, advice) => {
  expect(adviceFor(`${CARD}${line}\n`)).toEqual([expect.stringContaining(advice)]);
});

test("each capital in `Gain 2 Scrap` gets its own fix", () => {
  expect(adviceFor(`${CARD}    ability: Gain 2 Scrap\n`)).toEqual([
    expect.stringContaining('"gain"?'),
    expect.stringContaining('"scrap"?'),
  ]);
});

test.each(["low head", "low-head"])("%j is told to be one word", (name) => {
  const [first] = adviceFor(`${CARD}    ability: gain 1 ${name}\nresources: { low_head: }`);
  expect(first).toContain('one word: "low_head"');
});

test.each([
  "strength: +2",
  "strength: 02",
  "used: Yes",
  "ability: gain 2scrap",
  "ability: gain\u00A02  scrap ",
])("%j just works", (line) => {
  expect(adviceFor(`${CARD}    ${line}\n`)).toEqual([]);
});
