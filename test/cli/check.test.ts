import { renameSync, rmSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { workshop } from "../support/cli.ts";

const mod = (text: string) => `mod: { name: Test, for: automatown }\n${text}`;

test("--json points at the offending word", () => {
  const { run } = workshop({ "mod.yaml": mod("cards:\n  errand_boy:\n    ability: gain 2 scarp\n") });
  const result = run("check automatown --mod mod.yaml --json");
  expect(result.status).toBe(1);
  expect(result.json().diagnostics).toMatchObject([
    {
      severity: "error",
      code: "unknown-name",
      hint: 'Did you mean "scrap"?',
      file: "mod.yaml",
      line: 4,
      column: 21,
    },
  ]);
});

test("refuses a file that is not UTF-8, and a link that leads out of the folder", () => {
  const { run, pathOf } = workshop({
    "latin.yaml": Buffer.from("game: { name: Caf\xe9 }", "latin1"),
    "game/game.yaml": "game: { name: G }",
    "secret.yaml": "key: 1",
  });
  symlinkSync(pathOf("secret.yaml"), pathOf("game/more.yaml"));
  expect(run("check latin.yaml").stdout).toContain("not UTF-8");
  expect(run("check game").stdout).toContain("leads out of its folder");
});

test("prints no control character that content holds", () => {
  const { run } = workshop({
    "game.yaml": 'game: { name: "A\\e[2J\\x9bB", play: "as each of players, say \\"\\e]0;x\\"" }',
  });
  for (const command of ["check game.yaml", "play game.yaml", "simulate game.yaml --games 1"])
    expect(run(command).stdout.replaceAll("\n", "")).toMatch(/^\P{Cc}+$/u);
});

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

test.for(["game", "link"])("--watch checks again when a mod or the %s changes", async (game) => {
  const header = "mod: { name: Tweaks, for: workshop }\n";
  const { pathOf, write, start } = workshop({ "game/base.yaml": BASE, "tweaks.yaml": header });
  symlinkSync(pathOf("game"), pathOf("link"), "junction");
  const watching = start(`check ${game} --mod tweaks.yaml --watch`);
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
  write("tweaks.tmp", `${header}verbs: { dig: gian scrap }`);
  await after(() => renameSync(pathOf("tweaks.tmp"), pathOf("tweaks.yaml")), 'Did you mean "gain"?');
  await after(() => write("tweaks.yaml", header), "No faults");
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
