import { describe, expect, test } from "vitest";
import { loadGame } from "../../src/node.ts";
import { playRandomly } from "../support/play.ts";

describe.each(["automatown", "manhattan-project", "brazil-imperial", "doomtown"])("the story of %s", (id) => {
  test("is the log, and keeps every reason that why gave on the way", async () => {
    const match = (await loadGame(id)).start({ seats: ["human", "automa"], seed: 2 });
    const given = new Set<unknown>();
    playRandomly(match, 2, 40, () => match.why(0).forEach((reason) => given.add(reason)));
    const story = match.story(0);
    const told = new Set<unknown>(story.flatMap(({ reasons }) => reasons));
    expect(story.flatMap(({ text }) => text || [])).toEqual(match.log(0));
    expect(given.size).toBeGreaterThan(5);
    expect([...given].filter((reason) => !told.has(reason))).toEqual([]);
  });
});

test("the story holds nothing of what an automa has done in secret", async () => {
  const game = await loadGame("automatown");
  let checked = 0;
  for (const seed of [1, 2, 3]) {
    const match = game.start({ seats: ["automa", "human"], seed });
    playRandomly(match, seed, Infinity, () => {
      if (!match.pending!.prompt.startsWith("Build")) return;
      const story = match.story(1);
      const round = story.slice(story.findLastIndex(({ text }) => text.startsWith("Round ")) + 1);
      expect(JSON.stringify(round)).not.toMatch(/Foreman: Build|Build a robot/);
      checked++;
    });
  }
  expect(checked).toBeGreaterThan(5);
});
