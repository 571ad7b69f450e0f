import { expect, test } from "vitest";
import { writeSave } from "../../src/engine/save.ts";
import { compileGame } from "../../src/index.ts";

const rules = (gain: number) => ({
  "game.yaml": `game: { name: Purse, players: 1, score: coin, play: "as each of players, repeat 2 times, may gain ${gain} coin" }\nresources: { coin: }`,
});
const saved = () => {
  const match = compileGame(rules(1)).start({ seed: 1 });
  match.choose("yes");
  return match.save();
};

test("a save carries on under its own rules after the game has changed", () => {
  const match = compileGame(rules(100)).restore(saved());
  match.choose("yes");
  expect(match.result).toEqual({ winners: [0], scores: [2] });
});

test("a save may be laid out differently", () => {
  const text = JSON.stringify(
    JSON.parse(saved()),
    (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    2,
  );
  expect(compileGame(rules(1)).restore(text).history).toEqual(["yes"]);
});

test("a save does not say where its game lies", () => {
  const game = compileGame({
    "/home/ada/purse/game.yaml": rules(1)["game.yaml"],
    "/home/ada/purse/more/b.yaml": "",
  });
  const save = game.start({ seed: 1 }).save();
  expect(Object.keys(JSON.parse(save).rules.files)).toEqual(["game.yaml", "more/b.yaml"]);
  expect(game.restore(save).game).toBe(game);
});

test.for([
  ["cut short", (text: string) => text.slice(0, 80), /cut short/],
  ["of something else", () => "{}", /not a Cogwright save/],
  ["from a later release", (text: string) => text.replace('"version":1', '"version":2'), /format version 2/],
  ["with another choice", (text: string) => text.replace('"yes"', '"no"'), /altered/],
  ["with another seed", (text: string) => text.replace('"seed":1', '"seed":2'), /altered/],
  ["with other rules", (text: string) => text.replace("gain 1", "gain 9"), /altered/],
  [
    "with a choice that was never offered",
    (text: string) => writeSave({ ...JSON.parse(text), choices: ["maybe"] }),
    /damaged at choice 1/,
  ],
  ["with no seed", (text: string) => text.replace('"seed":1', '"seed":null'), /"seed"/],
] as const)("a save %s is refused with the reason", ([, alter, reason]) => {
  expect(() => compileGame(rules(1)).restore(alter(saved()))).toThrow(reason);
});
