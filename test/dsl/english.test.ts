import { expect, test } from "vitest";
import { withArticle } from "../../dsl/model/types.ts";
import { compileGame } from "../../src/index.ts";
import { withAbility, withBase, yaml } from "../pipeline/support.ts";

const WORDS = yaml`
  verbs:
    polish:
      takes: { amount: number = 1 }
      text: polish {amount} {amount|part|parts}
      does: gain amount gear
    tidy_up: gain scrap
    trade:
      takes: { price: bundle, for goods: bundle }
      does: pay price then gain goods
  expressions:
    rich: { text: you are rich, is: my scrap > 5 }
    my_share: my scrap / 2
    crew: { text: your crew, is: my hand where used }
    helpers: { text: your helpers, is: my hand where used }
    spares: { text: the out of use cards among the deck, is: deck where not used }
`;

function textOf(effect: string) {
  return compileGame({ ...withAbility(JSON.stringify(effect)), "words.yaml": WORDS }).cards[0]!.text;
}

test.each([
  ["gain 2 scrap", "Gain 2 scrap."],
  ["gain gear", "Gain 1 gear."],
  ["lose 2 gear", "Lose 2 gears."],
  ["gain 2 gear + 1 scrap", "Gain 2 gears and 1 scrap."],
  ["gain 2 gear + 1 scrap + cost of this", "Gain 2 gears, 1 scrap and this robot's cost."],
  ["gain 2 * cost of this", "Gain 2 times this robot's cost."],
  ["pay cost of this", "Pay this robot's cost."],
  ["convert 2 scrap into gear", "Turn 2 scrap into 1 gear."],
  ["gain (count of my hand) gear", "Gain gears equal to the number of cards in your hand."],
  ["gain max(1, round) scrap", "Gain scrap equal to the greater of 1 and the round."],
  ["gain (round / 2) scrap", "Gain scrap equal to the round divided by 2."],
])("resources: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  ["set paint of this to red", "Set this robot's paint to red."],
  ["set round to (round + 1) * 2", "Set the round to (the round plus 1) times 2."],
  ["increase strength of this", "Increase this robot's strength by 1."],
  ["increase strength of my hand", "Increase the strength of the cards in your hand by 1."],
  ["decrease round by 2", "Decrease the round by 2."],
])("fields: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  ["move this to my hand", "Move this robot to your hand."],
  ["move sentry to deck", "Move Sentry to the deck."],
  ["put this on deck", "Put this robot on top of the deck."],
  ["remove this", "Remove this robot from the game."],
  ["remove every robot", "Remove every robot from the game."],
  ["remove deck - this", "Remove the cards in the deck except this robot from the game."],
  ["shuffle deck", "Shuffle the deck."],
  ["deal 1 from deck to my hand", "Deal 1 card from the deck to your hand."],
  ["deal 2 from deck to my hand", "Deal 2 cards from the deck to your hand."],
  ["deal round from deck to my hand", "Deal cards equal to the round from the deck to your hand."],
  ["do ability of sentry", "Resolve the ability of Sentry."],
])("cards: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  ["pay 1 scrap then gain 1 gear", "Pay 1 scrap, then gain 1 gear."],
  ['say "Hello" then gain scrap', "Gain 1 scrap."],
  ['win "a knockout"', "Win the game."],
  ["end_game", "End the game."],
  ["set used of this to true", "Mark this robot as used."],
  [
    "gain (total strength of my hand) scrap",
    "Gain scrap equal to the total strength of the cards in your hand.",
  ],
  ["may pay scrap then gain gear", "You may pay 1 scrap to gain 1 gear."],
  ["if not can pay 2 scrap, win", "If you cannot pay 2 scrap, win the game."],
  ["if no owner of this, win", "If this robot has no owner, win the game."],
  ["if any deck where used, win", "If there are any cards in the deck that are used, win the game."],
  ["repeat until no my hand, lose scrap", "Until there are no cards in your hand, lose 1 scrap."],
])("order and endings: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  ["gain scrap or gain gear", "Gain 1 scrap or gain 1 gear."],
  ["gain scrap or gain gear or shuffle deck", "Gain 1 scrap, gain 1 gear or shuffle the deck."],
  ["(pay scrap then gain gear) or gain scrap", "Either pay 1 scrap, then gain 1 gear; or gain 1 scrap."],
  ["may gain scrap", "You may gain 1 scrap."],
  ["may gain scrap or gain gear", "You may gain 1 scrap or gain 1 gear."],
  ["may gain scrap\ngain gear", "You may gain 1 scrap. Then gain 1 gear."],
  ["may pay scrap otherwise lose gear", "You may pay 1 scrap; otherwise lose 1 gear."],
  [
    "choose robot from my hand then remove robot",
    "Choose a robot from your hand. Remove the robot from the game.",
  ],
  [
    "choose robot from deck at random then move robot to my hand",
    "Choose a robot at random from the deck. Move the robot to your hand.",
  ],
  [
    "choose amount from numbers(1, 3) then gain amount scrap",
    "Choose an amount from the numbers 1 to 3. Gain scrap equal to the amount.",
  ],
  [
    "let bonus be round + 1 then gain bonus scrap",
    "Call the round plus 1 the bonus, then gain scrap equal to the bonus.",
  ],
])("choices: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  ["require my scrap >= 2 then gain gear", "Only if your scrap is at least 2: gain 1 gear."],
  [
    "if used of this, gain scrap otherwise gain gear",
    "If this robot is used, gain 1 scrap; otherwise gain 1 gear.",
  ],
  ["if not used of this, gain scrap", "If this robot is not used, gain 1 scrap."],
  [
    "if round = 1, gain scrap otherwise if round > 2, gain gear",
    "If the round is 1, gain 1 scrap; otherwise if the round is more than 2, gain 1 gear.",
  ],
  ["if rich, gain scrap\ngain gear", "If you are rich, gain 1 scrap. Then gain 1 gear."],
  ["if this not in my hand, stop", "If this robot is not among the cards in your hand, stop."],
  ["if paint of this is not red, win", "If this robot's paint is not red, win the game."],
  ["if can pay 2 scrap, win", "If you can pay 2 scrap, win the game."],
  [
    "if rich and (round < 2 or round > 4), win",
    "If you are rich and (the round is less than 2 or the round is more than 4), win the game.",
  ],
  [
    "try pay scrap then gain gear otherwise lose gear",
    "If possible, pay 1 scrap, then gain 1 gear; otherwise lose 1 gear.",
  ],
  ["if my gear > 1, win", "If your gears are more than 1, win the game."],
  ["if round in [1, 3], win", "If the round is 1 or 3, win the game."],
  ["if round not in [1, 2, 3], win", "If the round is not 1, 2 or 3, win the game."],
  ["if any crew, win", "If there is anything in your crew, win the game."],
  ["if no crew, win", "If there is nothing in your crew, win the game."],
  ["if any helpers, win", "If there are any of your helpers, win the game."],
  ["if no helpers, win", "If there are none of your helpers, win the game."],
  ["if any spares, win", "If there are any out of use cards among the deck, win the game."],
  ["if not rich, win", "If you are not rich, win the game."],
  ["if my_share > 1, win", "If your share is more than 1, win the game."],
  ['gain gear then if rich, say "Hurrah"', "Gain 1 gear."],
  ["gain gear then if rich, win", "Gain 1 gear. Then, if you are rich, win the game."],
  ["if me is owner of this, win", "If you are this robot's owner, win the game."],
  ["if me not in rivals, win", "If you are not among your rivals, win the game."],
  ["if used of first of deck, win", "If the first card in the deck is used, win the game."],
])("conditions: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  [
    "deck where used and strength > 2",
    "the cards in the deck that are used and whose strength is more than 2",
  ],
  ["deck where used and round > 2", "the cards in the deck where it is used and the round is more than 2"],
  ["deck where used or round > 2", "the cards in the deck where it is used or the round is more than 2"],
  ["first of deck where used", "the first card in the deck that is used"],
  ["every robot where not used", "every robot that is not used"],
])("filters: %j", (cards, words) => {
  expect(textOf(`reset ${cards}`)).toBe(`Reset ${words}.`);
});

test.each([
  ["for each robot in my hand, gain scrap", "For each robot in your hand, gain 1 scrap."],
  ["repeat 2 times, gain scrap", "Twice, gain 1 scrap."],
  ["repeat while rich, lose scrap", "While you are rich, lose 1 scrap."],
  ["may repeat 3 times, convert scrap into gear", "Up to 3 times, you may turn 1 scrap into 1 gear."],
  ["may repeat, convert scrap into gear", "Any number of times, you may turn 1 scrap into 1 gear."],
  ["may repeat while rich, lose scrap", "While you are rich, you may lose 1 scrap."],
])("loops: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  [
    "as each of rivals, may remove my hand",
    "Each of your rivals does this: they may remove the cards in their hand from the game.",
  ],
  ["as each of rivals, lose scrap", "Each of your rivals does this: lose 1 scrap."],
  [
    "secretly as each of players, gain scrap or gain gear",
    "Each of the players does this in secret: gain 1 scrap or gain 1 gear.",
  ],
])("other players: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test.each([
  ["polish", "Polish 1 part."],
  ["polish 2", "Polish 2 parts."],
  ["tidy_up", "Tidy up."],
  ["trade 2 scrap for gear", "Trade 2 scrap for 1 gear."],
])("a game's own verbs: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});

test("a card's own text replaces the generated one", () => {
  expect(compileGame(withAbility("gain 2 scrap\n    text: Salvage.")).cards[0]!.text).toBe("Salvage.");
});

const EVENTS = yaml`
  enums: { moment: [dusk, end_of_turn] }
  kinds:
    drone:
      extends: robot
      fields: { trait: modifier, trigger: trigger }
  verbs:
    rest: gain scrap
    salvage: { takes: { amount: number }, text: "salvage {amount} {amount|part|parts}", does: gain amount gear }
    hurry: { takes: { amount: number }, text: "hurry the round by {amount}", does: increase round by amount }
    fix: { takes: { robot: robot }, text: "fix {robot}", does: set used of robot to false }
`;

test.each([
  [{ trigger: "after rest", ability: "gain scrap" }, "After players rest: Gain 1 scrap."],
  [{ trigger: "before rest", ability: "gain scrap" }, "Before players rest: Gain 1 scrap."],
  [{ trigger: "instead of rest", ability: "gain gear" }, "When players would rest, instead: Gain 1 gear."],
  [{ trigger: "after rest where actor is me", ability: "gain scrap" }, "After you rest: Gain 1 scrap."],
  [{ trigger: "never rest where actor is me and round > 2" }, "You cannot rest if the round is more than 2."],
  [{ trigger: "never fix where robot is this" }, "Players cannot fix this drone."],
  [{ trigger: "never fix where this is robot and me is actor" }, "You cannot fix this drone."],
  [
    { trigger: "after fix where actor is next of me and used of robot", ability: "win" },
    "After the player after you fixes a robot if the robot is used: Win the game.",
  ],
  [
    { trait: "increase round then increase strength of this" },
    "While in play: Increase the round by 1 and increase this drone's strength by 1.",
  ],
  [{ trigger: "never salvage" }, "Players cannot salvage any parts."],
  [{ trigger: "never hurry" }, "Players cannot hurry the round by any amount."],
  [{ trigger: "never rest" }, "Players cannot rest."],
  [{ trait: "set strength of this to 0" }, "While in play: Set this drone's strength to 0."],
  [
    { trait: "if round > 2, increase strength of my hand by 2" },
    "While in play: If the round is more than 2, increase the strength of the cards in your hand by 2.",
  ],
  [{ ability: "increase round by 2 until end_of_turn" }, "Increase the round by 2 until end of turn."],
  [{ ability: "set used of this to true until dusk" }, "Mark this drone as used until dusk."],
  [{ ability: "expire dusk" }, "End what lasts until dusk."],
  [{ ability: "reset this" }, "Reset this drone."],
  [{ ability: "create sentry into my hand" }, "Put a new Sentry into your hand."],
])("events and modifiers: %j", (fields, text) => {
  const cards = JSON.stringify({ cards: { sentry: { kind: "drone", name: "Sentry", ...fields } } });
  expect(compileGame({ ...withBase(cards), "events.yaml": EVENTS }).cards[0]!.text).toBe(text);
});

test("an article follows the sound", () =>
  expect(["unit", "uncle", "hour", "army", "hex"].map(withArticle)).toEqual([
    "a unit",
    "an uncle",
    "an hour",
    "an army",
    "a hex",
  ]));

const KITS = yaml`
  kinds:
    kit: { fields: { points: number, modes: parts of mode } }
    mode: { fields: { effect: effect } }
`;

test.each([
  [["gain scrap"], "Gain 1 scrap."],
  [["gain scrap", {}, "gain gear"], "1: Gain 1 scrap.\n3: Gain 1 gear."],
  [[{}, {}], ""],
  [
    ["if points of whole of this > 2, win"],
    "If the points of this mode's whole are more than 2, win the game.",
  ],
])("parts are numbered only where there are several: %j", (modes, text) => {
  const cards = JSON.stringify({ cards: { sentry: { kind: "kit", name: "Kit", modes } } });
  expect(compileGame({ ...withBase(cards), "kits.yaml": KITS }).cards[0]!.text).toBe(text);
});

test.each([
  ["move one of my hand to deck", "Move one of the cards in your hand to the deck."],
  [
    "may move one of my hand to deck then gain gear",
    "You may move one of the cards in your hand to the deck, then gain 1 gear.",
  ],
  [
    "choose target from my hand then move target to deck",
    "Choose a target from your hand. Move the target to the deck.",
  ],
])("a pick is worded where it is written: %j", (effect, text) => {
  expect(textOf(effect)).toBe(text);
});
