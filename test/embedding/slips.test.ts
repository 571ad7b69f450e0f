import { expect, test } from "vitest";
import { compare, compileGame, InputError, loadGame, SearchBot, simulate } from "../../src/node.ts";

const text = "game: { name: Pick, play: 'as each of players, choose n from [1, 2]' }";
const files = { "game.yaml": text };
const game = compileGame(files);
const seats = ["random", "random"];

test.for<[() => unknown, string]>([
  [() => compileGame(text), "A game must be an object of texts by file name, not"],
  [() => compileGame(new Map()), "not a Map."],
  [() => compileGame({ "game.yaml": Buffer.from(text) }), 'The text of "game.yaml" must be a string'],
  [() => compileGame(files, { mods: "mod: {}" }), '"mods" must be a list, not "mod: {}".'],
  [() => compileGame(files, { mods: [null] }), "Mod 1 must be"],
  [() => compileGame(files, { mod: [] }), 'Did you mean "mods"?'],
  [() => loadGame(new URL("file:///game")), "must be a string, not a URL."],
  [() => loadGame("connect-four", { mods: "mod.yaml" }), '"mods" must be a list of strings'],
  [() => game.start(3), "The options must be an object, not 3."],
  [() => game.start({ seat: seats }), 'Did you mean "seats"?'],
  [() => game.start({ seats: "human,random" }), '"seats" must be a list of strings'],
  [() => game.start({ seats: ["human", 2] }), 'a list of strings, not ["human", 2].'],
  [() => game.start({ players: "2" }), '"players" must be a whole number, not "2".'],
  [() => game.companion({ physicalDraws: "no" }), "must be true or false"],
  [() => game.start().view("0"), 'There is no player "0"'],
  [() => game.start().choose({ id: "n:1" }), "A choice's id must be a string, not an object."],
  [() => game.start().subscribe(0), "The listener must be a function"],
  [() => game.restore({}), "A save must be a string"],
  [() => game.evaluate(1), "The expression must be a string"],
  [() => simulate(game, { games: 1 }), '"seats" must be a list of strings, not undefined.'],
  [() => simulate(game, { seats, games: 1, maxDecisions: NaN }), "from 1, not NaN."],
  [() => compare(game, game, { game: 1 }), 'Did you mean "games"?'],
  [() => new SearchBot(1, { iterations: 0 }), '"iterations" must be a whole number from 1'],
])("a slip in plain JavaScript is named: %$", async ([request, message]) => {
  const refusal = Promise.resolve().then(request);
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(message);
});

test("one object may hold the options of several calls", () => {
  const settings = { game: "pick", mods: [], seats, games: 2, seed: 1 };
  expect(compileGame(files, settings).start(settings).seats).toEqual(seats);
  expect(simulate(game, settings).games).toBe(2);
});
