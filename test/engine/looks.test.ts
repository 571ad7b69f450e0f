import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";

const GAME = `
game:
  name: Fair
  setup: as each of players, deal 1 from bag to my pocket
  play: |
    as each of players
      fair_move
      choose loot from pocket of next of me + stalls
enums:
  trade: [baker, smith]
resources:
  coin:
kinds:
  player:
    fields: { fame: { type: number, default: 2, show: false }, debt: number }
  stall: { starts_in: stalls, fields: { trade: trade, shut: flag, fee: bundle } }
  prize: { starts_in: bag }
  stool: { starts_in: home }
zones:
  stalls: { holds: stall }
  bag: { holds: prize, seen_by: nobody }
  pocket: { per: player, holds: prize, seen_by: owner }
  home: { per: player, holds: stool, show: none }
cards:
  oven: { kind: stall, name: Oven, trade: baker, fee: 2 coin }
  forge: { kind: stall, name: Forge, trade: smith, shut: true }
  tent: { kind: stall, name: Tent }
  ribbon: { kind: prize, name: Ribbon, copies: 2 }
  seat_at_home: { kind: stool, name: Stool }
actions:
  rest: { menu: fair_move, does: gain 1 coin }
  visit: { menu: fair_move, for: stall in stalls where not shut, does: gain 2 coin }
looks:
  coin: { sign: ¢ }
  stall: { colour: sand, sign: S }
  baker: { colour: yellow }
  smith: { colour: black }
  shut: { as: turned, colour: grey }
  tent: { sign: T }
  fame: { as: track, to: 5 * count of players }
  player.debt: none
  home: pieces
  rest: { on: seat_at_home }
`;

const fair = (mod?: string) =>
  compileGame({ "game.yaml": GAME }, { mods: mod ? [`mod: { name: Mod, for: fair }\n${mod}`] : [] });

const view = fair().start({ seed: 1 }).view(0);

test("a card's own look comes before its last field's, and that before its kind's", () => {
  expect(view.zones[0]!.cards.map(({ colour, sign }) => [colour, sign])).toEqual([
    ["yellow", "S"],
    ["grey", "S"],
    ["sand", "T"],
  ]);
});

test("looks change what is drawn, and leave the facts as they are", () => {
  const { details, facts, zones } = view.players[0]!;
  expect(details).toMatchObject([{ id: "fame", as: "track", amount: 2, limit: 10 }]);
  expect(facts).toEqual(["debt 0"]);
  expect(zones.map(({ as, show, isPrivate }) => [as, show, isPrivate])).toEqual([
    ["cards", "cards", true],
    ["pieces", "none", false],
  ]);
  expect(view.zones[0]!.cards[0]!.details[1]!.mentions).toMatchObject([{ id: "coin", amount: 2, sign: "¢" }]);
});

test("a choice names its thing, or the chooser's own copy of its action's card, but never a hidden card", () => {
  const match = fair().start({ seed: 1 });
  const about = () => match.pending!.choices.map((choice) => choice.about?.id);
  expect(about()).toEqual(["seat_at_home#1", "oven", "tent"]);
  match.choose("rest");
  expect(about()).toEqual([undefined, "oven", "forge", "tent"]);
  match.choose("loot:oven");
  expect(about()[0]).toBe("seat_at_home#2");
});

test("a mod may remove a card that has a look, or that an action is on", () => {
  const match = fair("cards: { tent: { remove: true }, seat_at_home: { remove: true } }").start({
    seed: 1,
  });
  expect(match.pending!.choices.map((choice) => choice.about?.id)).toEqual([undefined, "oven"]);
});

test.each([
  ["poket: pile", 'Did you mean "pocket"?'],
  ["pocket: turned", "Use cards, board, pieces, pile or none."],
  ["fee: place", "Use plain, bare, corner or none."],
  ["oven: pile", 'Give it a "colour" or a "sign".'],
  ["debt: track", "A track needs an end."],
  ["debt: { to: 3 }", "Only a track has an end."],
  ["bag: { on: oven }", '"bag" is not an action'],
  ["visit: { on: ovn }", 'Did you mean "oven"?'],
])("%s is refused", (look, words) => {
  expect(() => fair(`looks: { ${look} }`)).toThrow(words);
});
