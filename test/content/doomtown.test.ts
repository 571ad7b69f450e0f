import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadGame, RandomBot } from "../../src/node.ts";

const game = await loadGame("doomtown");

const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const cardOf = ([value, suit]) =>
  value === "*"
    ? { kind: "joker" }
    : { kind: "action", value: "A23456789TJQK".indexOf(value) + 1, suit: SUITS[suit] };
const handOf = (cards) => cards.split(" ").map(cardOf);

// Hands ranked by two other programs. The file is not ours to distribute.
const RANKED_HANDS = "../shared/doomtown-data/hands.tsv";

test.runIf(existsSync(RANKED_HANDS))("hand ranks agree with other programs", () => {
  const rows = readFileSync(RANKED_HANDS, "utf8").trim().split("\n").slice(1);
  expect(rows.length).toBeGreaterThan(200);
  for (const row of rows) {
    const [cards, shootout, lowball, cheating] = row.split("\t");
    const hand = handOf(cards);
    const found = ["shootout_rank", "lowball_rank", "cheating"].map((name) =>
      game.evaluate(`${name}(hand)`, { hand }),
    );
    expect([cards, ...found]).toEqual([cards, Number(shootout), Number(lowball), cheating === "yes"]);
  }
});

test("the best five of 14 cards with two jokers", () => {
  // The 8, 10 and queen of clubs make a straight flush with the jokers.
  const hand = handOf("2H 5S 9D KD 4H 7S JS QC 3D 8C TC 6D * *");
  expect(game.evaluate("shootout_rank(best_hand(hand))", { hand })).toBe(9);
});

/** How many cards lie in each place, by the rules' own count. Tokens come and go, so they are left out. */
function cardsOnTheTable(match) {
  const { table, machine } = game.stageFor(match.seats);
  match.view(0);
  return [...table.zones.keys()]
    .flatMap((zone) => machine.zones.cardsIn(zone))
    .filter((card) => !table.things[card].entry.values.get("keywords")?.some(({ id }) => id === "token"))
    .toSorted((a, b) => a - b);
}

test.for([
  ["random", "random"],
  ["random", "automa"],
  ["automa", "random"],
])("no card is lost or doubled between %s and %s", (seats) => {
  for (let seed = 1; seed <= 10; seed++) {
    const match = game.start({ seats, seed });
    const [bot, atFirst] = [new RandomBot(seed), cardsOnTheTable(match)];
    // Two decks of 52 with their outfits, and the Town Square.
    expect(atFirst.length).toBeGreaterThanOrEqual(107);
    for (let turn = 0; match.pending && turn < 2000; turn++) {
      const { choices } = match.pending;
      match.choose(choices[bot.pick(choices.length)].id);
      if (turn % 10 === 0 || !match.pending) expect(cardsOnTheTable(match)).toEqual(atFirst);
    }
  }
});

test("a mod of the shooter list changes who shoots", async () => {
  const dudes = [
    { id: "ada", name: "Ada", bullets: 2, stud: true },
    { id: "bo", name: "Bo", bullets: 1, stud: true },
  ];
  const timid = await loadGame("doomtown", { mods: ["content/doomtown/mods/timid-gunfighter.yaml"] });
  expect([game, timid].map((each) => each.decide("shooter", dudes).pick)).toEqual(["ada", "bo"]);
});

test("two Automatons are refused", () =>
  expect(() => game.start({ seats: ["automa", "automa"] })).toThrow("never passes"));
