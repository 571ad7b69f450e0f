import { expect, test } from "vitest";
import { compileGame, driveSeats, type MatchEvent } from "../../src/index.ts";

const game = compileGame({
  "game.yaml": `
game: { name: Draw, score: count of hand, play: "repeat 2 times, as each of players, take or rest" }
enums: { colour: [red, blue] }
options: { paint: { description: The paint., default: blue } }
kinds: { card: { starts_in: deck, fields: { size: { type: number, min: 1, default: 2 }, colour: colour } } }
zones:
  deck: { holds: card, seen_by: nobody }
  hand: { holds: card, per: player, seen_by: owner }
actions:
  take: { label: Take, does: deal 1 from deck to my hand }
  rest: { label: Rest, does: stop }
priorities:
  biggest: { among: card, by: [{ rule: highest size, words: The biggest }], then: first_named }
  first_named: { among: card, by: [alphabetically by name] }
cards:
  ace: { kind: card, name: Ace, copies: 4 }
`,
});

test("a subscriber learns what its player may, and what is taken back", () => {
  const match = game.start({ seed: 1 });
  const events: MatchEvent[] = [];
  const end = match.subscribe(1, (event) => events.push(event));
  match.choose("take");
  expect(events).toMatchObject([
    { type: "log", text: "Player 1: Take" },
    { type: "log", text: expect.stringMatching(/^A card moves/) },
    { type: "turn", pending: { player: 1 } },
  ]);
  match.undo();
  end();
  match.choose("rest");
  expect(events.slice(3)).toEqual([{ type: "retract", kept: 0 }]);
});

test("subscribers may choose, and each still hears every line once, in order", () => {
  const match = game.start({ seed: 1 });
  const heard = [0, 1].map((seat) => {
    const lines: string[] = [];
    match.subscribe(seat, (event) => {
      if (event.type === "turn") match.choose("take");
      else lines.push(event.type === "log" ? event.text : event.type);
    });
    return lines;
  });
  match.choose("rest");
  expect(heard).toEqual([0, 1].map((seat) => [...match.log(seat), "over"]));
  expect(match.result).toEqual({ winners: [1], scores: [1, 2] });
});

test("the host's code plays a seat, seeing only that seat's view", async () => {
  const match = game.start({ seats: ["random", "human"], seed: 1 });
  const result = await driveSeats(match, {
    1: async (turn) => {
      expect(turn.view().players[0]!.zones[0]!.cards).toEqual([]);
      return "take";
    },
  });
  expect(result!.scores[1]).toBe(2);
});

test("driving stops at a seat with no driver, and at an illegal answer", async () => {
  const match = game.start({ seed: 1 });
  expect(await driveSeats(match, { 0: () => "take" })).toBeNull();
  await expect(driveSeats(match, { 1: () => "steal" })).rejects.toThrow(/"steal" is not one of/);
  expect(match.history).toEqual(["take"]);
});

test("a game describes its kinds, lists and options", () => {
  const colours = [{ id: "red" }, { id: "blue" }];
  expect(game.kinds.find(({ id }) => id === "card")!.fields.slice(0, 2)).toMatchObject([
    { id: "size", type: "number", min: 1, default: 2, printed: true },
    { id: "colour", type: "colour", values: colours },
  ]);
  expect(game.lists[0]).toMatchObject({
    id: "biggest",
    among: "card",
    criteria: [{ rule: "highest size", words: "The biggest" }, { uses: "first_named" }],
  });
  expect(game.options).toMatchObject([{ id: "paint", default: "blue", values: colours }]);
});
