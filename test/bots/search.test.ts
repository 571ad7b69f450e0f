import { expect, test } from "vitest";
import { compileGame, createBot, loadGame, SearchBot, simulate, type Game } from "../../src/node.ts";

/** A guess wins if it matches a secret, so a search that could read the secret would always win. */
const guessing = (play: string) =>
  compileGame({
    "game.yaml": `
game: { name: Guess, score: coin, setup: shuffle deck, play: "as first of players, ${play}" }
resources: { coin: }
kinds:
  player: { fields: { call: number } }
  card: { starts_in: deck, fields: { value: number, effect: effect } }
zones:
  deck: { holds: card, seen_by: nobody }
  hand: { holds: card, per: player, seen_by: owner }
verbs:
  guess: choose n from numbers(1, 4) then set my call to n
  score_on: { takes: { secret: card }, does: "if value of secret = my call, win" }
cards:
${[1, 2, 3, 4].map((n) => `  c${n}: { kind: card, name: C${n}, value: ${n}, effect: guess then score_on this }`).join("\n")}`,
  });

const picksOver = (game: Game, prepare: (seed: number) => string[] = () => []) =>
  new Set(
    Array.from({ length: 12 }, (_, seed) => {
      const match = game.start({ seed });
      for (const id of prepare(seed)) match.choose(id);
      return new SearchBot(7, { iterations: 200 }).choose(match);
    }),
  );

test.for([
  ["the order of a deck", "guess then score_on first of deck"],
  [
    "a rival's hand",
    "deal 1 from deck to hand of next of me then guess then score_on first of hand of next of me",
  ],
  ["a card that a rule has named", "let top be first of deck then guess then score_on top"],
  ["a list that a rule has named", "let tops be deck where place = 1 then guess then score_on first of tops"],
  [
    "the cards that a loop has yet to reach",
    "for each each_card in deck, if place of each_card = 1, guess otherwise score_on each_card then stop",
  ],
  ["the card whose effect is under way", "do effect of first of deck"],
  [
    "a position that may be rolled back",
    "(try shuffle deck then choose n from numbers(1, 4) then require false) then set my call to 1 then score_on first of deck",
  ],
  ["the options of a blind pick", "set my call to 2 then choose pick from deck then score_on pick"],
  ["a roll still to come", "guess then choose roll from numbers(1, 4) at random then if roll = my call, win"],
] as const)("its choice does not depend on %s", ([, play]) => {
  expect(picksOver(guessing(play)).size).toBe(1);
});

test("its choice does not depend on what a rival has done in secret", () => {
  const game = guessing(
    "(secretly as each of players, guess) then as next of me, if my call = call of next of me, win",
  );
  expect(picksOver(game, (seed) => [`n:${1 + (seed % 4)}`]).size).toBe(1);
});

test("it does use what it sees", () => {
  const game = guessing("deal 1 from deck to my hand then guess then score_on first of my hand");
  expect(simulate(game, { seats: ["search", "random"], games: 20, seed: 1 }).seats[0]!.wins).toBe(20);
});

test("it takes a win, blocks a loss, and leaves the match as it was", async () => {
  const match = (await loadGame("connect-four")).start({ seed: 1 });
  const columns = match.pending!.choices.map(({ id }) => id);
  const drop = (column: number) => match.choose(match.pending!.choices[column]!.id);
  for (const column of [0, 6, 0, 6, 0]) drop(column);
  const [before, first] = [match.view(0), match.pending!.choices[0]!.id];
  expect(columns).toHaveLength(7);
  expect(createBot("search:2000", 1)!.choose(match)).toBe(first);
  expect(match.view(0)).toEqual(before);
  drop(5);
  expect(createBot("search:5ms", 1)!.choose(match)).toMatch(/^\w+:/);
  expect(createBot("search", 1)!.choose(match)).toBe(first);
});

test.for(["search:0", "search:fast", "search:1.5"])("%s is no seat", (seat) => {
  expect(() => guessing("guess").start({ seats: [seat, "human"] })).toThrow(/is not a seat/);
});
