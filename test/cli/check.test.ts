import { spawn } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { workshop } from "../support/cli.ts";

test("warnings are told, and neither fail the check nor stop the game", () => {
  const { run } = workshop({
    "game.yaml": BASE.replace("Workshop", "Workshop, play: end_game then set round to 1"),
  });
  expect(run("check game.yaml")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No faults in Workshop (0 cards), but 1 warning."),
  });
  expect(run("check game.yaml --json").json().diagnostics).toMatchObject([
    { severity: "warning", code: "unreachable" },
  ]);
  expect(run("simulate game.yaml --seats random,random --games 1").status).toBe(0);
});

test("--watch checks again when the game or a mod changes", { timeout: 60_000 }, async () => {
  const mod = "mod: { name: Tweaks, for: workshop }\n";
  const { pathOf, write } = workshop({ "game/base.yaml": BASE, "tweaks.yaml": mod });
  const command = [path.resolve("dist/cli.cjs"), "check", "game", "--mod", "tweaks.yaml", "--watch"];
  const watching = spawn(process.execPath, command, {
    cwd: pathOf("."),
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void watching.kill());
  let said = "";
  watching.stdout.on("data", (chunk) => (said += chunk));
  const after = (change: () => void, words: string) => {
    said = "";
    change();
    return vi.waitFor(() => expect(said).toContain(words), { timeout: 20_000 });
  };
  await after(() => {}, "No faults");
  await after(() => write("game/more/verbs.yaml", "verbs: { dig: gain scarp }"), 'Did you mean "scrap"?');
  await after(() => rmSync(pathOf("game/more/verbs.yaml")), "No faults");
  // As many editors save.
  write("tweaks.tmp", `${mod}verbs: { dig: gian scrap }`);
  await after(() => renameSync(pathOf("tweaks.tmp"), pathOf("tweaks.yaml")), 'Did you mean "gain"?');
  await after(() => write("tweaks.yaml", mod), "No faults");
});

test("a game's scenarios are checked with it, but not with a mod", () => {
  const { run } = workshop({
    "game/base.yaml": BASE,
    "game/scenarios/one.yaml": "scenarios:\n  one: { steps: [{ expect: rounds = 0 }] }\n",
    "tweaks.yaml": "mod: { name: Tweaks, for: workshop }\n",
  });
  expect(run("check game")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("game/scenarios/one.yaml:2:28"),
  });
  expect(run("check game --mod tweaks.yaml").status).toBe(0);
});
