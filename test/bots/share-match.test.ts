import { expect, test } from "vitest";
import { botChoice, choicesSinceHuman, loadGame } from "../../src/node.ts";

test("undo counts back to a person's choice, past the bots'", async () => {
  const match = (await loadGame("connect-four")).start({ seats: ["random", "human"], seed: 1 });
  const counts = [0, 1, 2].map(() => {
    match.choose(botChoice(match) ?? "drop:a6");
    return choicesSinceHuman(match);
  });
  expect(counts).toEqual([0, 1, 2]);
});
