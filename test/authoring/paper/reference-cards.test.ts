import { describe, expect, test } from "vitest";
import { printGame } from "../../../src/authoring.ts";
import { loadGame } from "../../../src/node.ts";
import { linesOf, mill } from "./support.ts";

describe("reference cards", async () => {
  const wordsOf = async (game: string, automa: string) =>
    linesOf(printGame(await loadGame(game), { automas: [automa] }).html).join(" ");
  const [magpie, foreman] = [
    await wordsOf("board-free-automa", "magpie"),
    await wordsOf("automatown", "The Foreman"),
  ];

  test.each([
    "1 Put one of its workers on a free space. Break ties to the [leaning].",
    "1 A space that you used last round 2 The space that gives the most",
    "If the current is tired",
    "Turns before passing, by its level Easy: 2 Normal: 3 Hard: 4",
    "Shuffle its deck",
  ])("say %j", (words) => expect(magpie).toContain(words));

  test("give the level that a criterion's words leave out, and word one that has none", () => {
    expect(foreman).toContain("1 If the automa's level is easy: The smallest gap");
    expect(foreman).toContain("2 The highest strength 3 Alphabetically by name");
  });
});

test("a reference card defines a verb as the automa plays it", () => {
  const game = mill({
    kinds: { automa: { fields: { points: "number" } } },
    verbs: { rest: "increase my points" },
    automas: {
      owl: { name: "Owl", rules: { rest: "increase my points by 5" }, guide: { turn: "Its turn" } },
    },
    procedures: { turn: { steps: [{ does: "rest" }] } },
  });
  expect(linesOf(printGame(game, { automas: ["owl"] }).html).join(" ")).toContain(
    "Rest. Terms Rest: Increase its points by 5.",
  );
});
