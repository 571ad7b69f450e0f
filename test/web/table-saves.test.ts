import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { loadGame } from "../../src/node.ts";
import { workshop } from "../support/cli.ts";
import { playRandomly } from "../support/play.ts";
import { downloadSave, load, openTable, playAlong, press, reach, saved, start } from "./support-table.ts";
import { openTrial, trial } from "./support-trial.ts";
import { browserTest, button } from "./support.ts";

browserTest("undo goes back past the bot's reply, and a reload carries on", async () => {
  const page = await openTable("connect-four");
  await start(page, ["human", "search"], 1);
  const undo = page.getByRole("button", { name: "Undo" });
  expect(await undo.isDisabled()).toBe(true);
  for (const position of [2, 4]) {
    await page.locator(".turn").getByRole("button", { name: "Column 4" }).click();
    await reach(page, position);
  }
  await undo.click();
  await reach(page, 2);
  await saved(page);
  await page.reload();
  await reach(page, 2);
  expect(await page.locator(".disc").count()).toBe(2);
  await undo.click();
  await reach(page, 0);
  expect([await page.locator(".disc").count(), await undo.isDisabled()]).toEqual([0, true]);
});

browserTest("a save goes to the command line and comes back", async () => {
  const page = await openTable("automatown");
  const seats = ["human", "automa:foreman:normal"];
  await start(page, seats, 8);
  const game = await loadGame("automatown");
  const twin = game.start({ seats, seed: 8 });
  await playAlong(page, twin, 3);
  const { run, pathOf } = workshop({ "web.json": await downloadSave(page) });
  const { status, stdout } = run("play automatown --load web.json --save cli.json", ["1", "quit"]);
  expect([status, stdout.includes("other rules")]).toEqual([0, false]);
  twin.choose(twin.pending!.choices[0]!.id);

  await button(page, "Game").click();
  await press(page, "New game, or load a save");
  for (const [text, complaint] of [
    ["{", "mine.json: This is not a Cogwright save"],
    [playRandomly((await loadGame("connect-four")).start(), 1, 2).save(), "This is a save of Connect Four."],
  ] as const) {
    await load(page, text);
    await page.getByRole("alert").getByText(complaint).waitFor();
  }
  await load(page, readFileSync(pathOf("cli.json"), "utf8"));
  await reach(page, 4);
  expect(await page.getByText("carries on under").count()).toBe(0);
  await playAlong(page, twin, 2);
});

browserTest("a running game keeps its rules when the files change, and says so", async () => {
  const { page, write } = await openTrial();
  const sell = async () => {
    await page.locator('[data-choice="sell:vase"]').click();
    await reach(page, 1);
    return page.locator(".holdings b").textContent();
  };
  write("trial/game.yaml", trial(7));
  await page.getByText("carries on under the rules in its save").waitFor();
  expect(await sell()).toBe("2");
  await press(page, "New game with the present rules");
  await press(page, "Start the game");
  await reach(page, 0);
  expect(await sell()).toBe("7");
});

browserTest("a second tab never overwrites the game that the first has played on", async () => {
  const page = await openTable("connect-four");
  await start(page, ["human", "human"], 1);
  await saved(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await reach(other, 0);
  await page.locator('[data-choice="drop:a6"]').click();
  await reach(page, 1);
  await saved(page);
  await other.locator('[data-choice="drop:g6"]').click();
  await other.getByText("Another tab has played on").waitFor();
  await other.reload();
  await other.getByRole("img", { name: "a1, disc Player 1" }).waitFor();
  expect(await other.locator(".disc").count()).toBe(1);
});
