// What must hold of any match, at any choice.
import { expect } from "vitest";
import { describePending } from "../../src/engine/present/list-choices.ts";
import { Redealer } from "../../src/engine/redeal/redealer.ts";
import { COUNT, FIRST, LAST } from "../../src/engine/state/registers.ts";
import { SearchBot, type Match } from "../../src/index.ts";
import { observe, playRandomly } from "../support/play.ts";

/** Decks that stand for several piles: the rules draw from them by a printed value, so any swap may show. */
const SEARCHED = ["mission_deck"];

/** Every card lies in one zone at most, and the zones agree. Gives how many lie in one. */
export function countCards(match: Match): number {
  const { machine, table } = match.enter();
  const { s, zones } = machine;
  const placed = new Map<number, number>();
  for (const zone of table.zones.keys()) {
    const cards = zones.cardsIn(zone);
    const isSound =
      s[zone + COUNT] === cards.length &&
      s[zone + FIRST] === (cards[0] ?? 0) &&
      s[zone + LAST] === (cards.at(-1) ?? 0) &&
      cards.every((card, i) => !placed.has(card) && s[table.previousOf + card] === (cards[i - 1] ?? 0));
    if (!isSound) expect.fail(`The zone ${table.zones.get(zone)!.field.id} is broken.`);
    for (const card of cards) placed.set(card, zone);
  }
  const astray = table.things.filter(
    ({ index, entry }) => entry.kind.role === "card" && s[table.zoneOf + index] !== (placed.get(index) ?? 0),
  );
  expect(astray.map(({ id }) => id)).toEqual([]);
  return placed.size;
}

export function expectEveryChoiceCompletes(match: Match) {
  for (const { id } of match.pending?.choices ?? []) {
    const copy = match.clone();
    copy.choose(id);
    expect(copy.pending?.choices.length ?? copy.result!.scores.length).toBeGreaterThan(0);
  }
}

/** A clone, a restored save, and a match whose later choices are undone all look and go on alike. */
export function expectExactCopies(match: Match, seed: number) {
  const now = observe(match);
  const undone = playRandomly(match.clone(), seed, 3);
  while (undone.history.length > match.history.length) undone.undo();
  const copies = [match.clone(), match.game.restore(match.save()), undone];
  for (const copy of copies) expect(observe(copy)).toEqual(now);
  const [later, ...others] = copies.map((copy) => observe(playRandomly(copy, seed + 1, 4)));
  for (const other of others) expect(other).toEqual(later);
  expect(observe(match)).toEqual(now);
}

/** With all that the chooser cannot see dealt anew, its view, its choices and a search's pick stay the same. */
export function expectRedealUnnoticed(match: Match, seed: number) {
  const { player } = match.pending!;
  const dealt = match.clone();
  const before = countCards(dealt);
  new Redealer(dealt.enter().machine).redeal(Int32Array.of(seed, 1, 2, 3));
  expect(countCards(dealt)).toBe(before);
  expect(describePending(dealt.enter().machine)).toEqual(match.pending);
  expect(dealt.view(player)).toEqual(match.view(player));
  const pick = (each: Match) => new SearchBot(seed, { iterations: 12 }).choose(each);
  expect(pick(dealt)).toBe(pick(match));
}

/**
 * Plays the match again with two cards swapped from the start, and tells whether there were two: they must
 * have lain only where the seat cannot see, and unless `inHands`, where nobody can.
 */
export function expectSwapUnnoticed(match: Match, seat: number, seed: number, inHands: boolean): boolean {
  const start = () => match.game.start({ seats: match.seats, seed: match.seed });
  const { machine, table } = start().enter();
  const { s, zones, untouched } = machine;
  const isHidden = (zone: number) =>
    !zones.isOpenTo(zone, table.players[seat]!.index) &&
    (inHands || table.zones.get(zone)!.field.zone!.seenBy === "nobody");
  let unseen = table.things.filter(
    ({ startsIn }) => startsIn?.zone!.seenBy === "nobody" && !SEARCHED.includes(startsIn.id),
  );
  const move = zones.move.bind(zones);
  zones.move = (card, zone, onTop) => {
    if (!isHidden(zone)) unseen = unseen.filter(({ index }) => index !== card);
    move(card, zone, onTop);
  };
  const watched = start();
  const positions = match.history.map((id) => {
    const position = watched.pending!.choices.findIndex((choice) => choice.id === id);
    watched.choose(id);
    return position;
  });
  Reflect.deleteProperty(zones, "move");
  const a = unseen[seed % unseen.length];
  const b = unseen.find(
    ({ entry, startsIn, owner }) => entry !== a!.entry && startsIn === a!.startsIn && owner === a!.owner,
  );
  if (!a || !b) return false;

  const known = (each: Match) => [observe(each).seats[seat], each.pending?.player === seat && each.pending];
  const [expected, original] = [known(watched), untouched.slice()];
  try {
    watched.enter().occupy(undefined);
    s.set(untouched);
    const zone = s[table.zoneOf + a.index]!;
    for (const card of zones.cardsIn(zone))
      move(card === a.index ? b.index : card === b.index ? a.index : card, zone, false);
    untouched.set(machine.snapshot());
    const swapped = start();
    for (const position of positions) swapped.choose(swapped.pending!.choices[position]!.id);
    expect(known(swapped)).toEqual(expected);
  } finally {
    untouched.set(original);
  }
  return true;
}
