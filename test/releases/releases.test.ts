// Each folder holds what users could store with one format version. Every later release must open all of it.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadGame } from "../../src/node.ts";
import { playRandomly } from "../support/play.ts";

const folders = readdirSync("test/releases").filter((name) => name.startsWith("format-"));

describe.for(folders)("%s", (name) => {
  const folder = `test/releases/${name}`;
  const read = (file: string) => readFileSync(`${folder}/${file}`, "utf8");
  // What the player had before them on saving.
  const positions = JSON.parse(read("positions.json"));

  test.for(Object.keys(positions.matches))(
    "a save of %s opens where it was left, and plays on",
    async (id) => {
      const match = (await loadGame(id)).restore(read(`${id}.json`));
      const { player, choices } = match.pending!;
      const holdings = match.view(player).players.map(({ score, resources, zones }) => ({
        score,
        resources,
        counts: zones.map(({ count }) => count),
      }));
      expect({ player, choices: choices.map((choice) => choice.id), holdings }).toEqual(
        positions.matches[id],
      );
      const made = match.history.length;
      expect(playRandomly(match, 1, 10).history.length).toBeGreaterThan(made);
    },
  );

  test("a companion's save opens where it was left", async () => {
    const { prompt, state } = (await loadGame("brazil-imperial")).restoreCompanion(read("companion.json"));
    expect({ choices: prompt.choices.map(({ id }) => id), fields: state.fields }).toEqual(
      positions.companion,
    );
  });

  test("a mod still applies", async () => {
    const game = await loadGame("automatown", { mods: [`${folder}/mod.yaml`] });
    const card = (id: string) => game.cards.find((each) => each.id === id);
    expect(card("tin_sentry")).toMatchObject({ name: "Tin Sentry", strength: 2, ability: "gain 2 scrap" });
    expect(card("rust_bucket")).toMatchObject({ strength: 3 });
    expect(card("colossus_of_main_street")).toBeUndefined();
    expect(game.lists.find(({ id }) => id === "goal")!.criteria.at(-1)!.rule).toBe("highest workers");
    expect(game.start({ seats: ["automa", "automa"], seed: 1 }).result).not.toBeNull();
  });
});
