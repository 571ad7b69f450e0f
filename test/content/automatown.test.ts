import { expect, test } from "vitest";
import { loadGame, simulate } from "../../src/node.ts";
import { playRandomly } from "../support/play.ts";

const automatown = await loadGame("automatown");

test("has the printed numbers of distinct spots and blueprints", () => {
  const distinct = (kind: string) =>
    new Set(
      automatown.cards
        .filter((card) => card.kind === kind)
        .map(({ cost, text }) => JSON.stringify([cost, text])),
    );
  expect([distinct("spot").size, distinct("blueprint").size]).toEqual([21, 30]);
});

test.for([2, 3, 4])("ends by the rules in 1,000 random games of %i", (players) => {
  expect(simulate(automatown, { seats: Array(players).fill("random"), games: 1000, seed: 1 }).finished).toBe(
    1000,
  );
});

test("never shows a blueprint from a rival's hand or the deck before it has been face up", () => {
  const match = automatown.start({ players: 2, seed: 4 });
  const dealt = match.view(1).players[1]!.zones.find(({ id }) => id === "hand")!.cards[0]!;
  let checked = 0;
  playRandomly(match, 4, 150, () => {
    if (
      match
        .view(1)
        .players[1]!.zones.some(
          ({ id, cards }) => id === "army" && cards.some((card) => card.id === dealt.id),
        )
    )
      return;
    const seen = JSON.stringify([match.view(0), match.log(0), match.pending!.player === 0 && match.pending]);
    expect([seen.includes(dealt.name), seen.includes(dealt.id)]).toEqual([false, false]);
    checked++;
  });
  expect(checked).toBeGreaterThan(20);
});

test("keeps all 30 blueprints on the table throughout", () => {
  const match = automatown.start({ players: 4, seed: 2 });
  playRandomly(match, 2, Infinity, () => {
    const { zones, players } = match.view(match.pending!.player);
    const all = [...zones, ...players.flatMap((player) => player.zones)];
    const holding = all.filter(({ id }) =>
      ["blueprint_deck", "blueprint_row", "hand", "army", "basic_robots"].includes(id),
    );
    expect(holding.reduce((sum, { count }) => sum + count, 0)).toBe(30);
  });
});
