import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { workshop } from "../support/cli.ts";

test.for([
  ["game", "", "dark-wood", "Dark Wood"],
  ["automa", "", "dark-wood", "Dark Wood"],
  ["mod", " --for board-free-automa", "board-free-automa --mod dark-wood", "Board-free Automa"],
])("a new %s passes check, test and format, and fits its schema", ([sort, flags, game, name]) => {
  const { run, pathOf, read } = workshop();
  expect(run(`new ${sort} dark-wood${flags}`).stdout).toContain(`cogwright check ${game}\n`);
  expect(run(`check ${game} --json`).json().diagnostics).toEqual([]);
  expect(run(`check ${game}`).stdout).toContain(name);
  const { passed, failed } = run(`test ${game} --json`).json();
  expect([passed > 0, failed]).toEqual([true, 0]);
  expect(run("format --check dark-wood").status).toBe(0);
  const fits = new Ajv({ strict: false }).compile(JSON.parse(read("dark-wood/schema.json")));
  for (const file of readdirSync(pathOf("dark-wood"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".yaml")) continue;
    const text = read(`dark-wood/${file}`);
    const [, link] = /^# yaml-language-server: \$schema=(.*)/.exec(text)!;
    expect(path.join(path.dirname(file), link!)).toBe("schema.json");
    expect(fits(parse(text)) || fits.errors).toBe(true);
  }
});

test("a mod's sample card works once its comment marks are off", () => {
  const { run, write, read } = workshop();
  run("new mod more --for automatown");
  const [head, sample] = read("more/mod.yaml").split(/^(?=# cards:)/m);
  write("more/mod.yaml", head + sample!.replaceAll(/^# /gm, ""));
  expect(run("print automatown --mod more --changed --out a.html --json").json().cards).toBe(1);
});

test("nothing is overwritten, and nothing is added to another game's folder", () => {
  const { run, pathOf } = workshop({ "a/schema.json": "mine", "b/rules.yml": "mine" });
  expect(run("new game a")).toMatchObject({
    status: 1,
    stderr: "a already holds schema.json. Name a new folder.\n",
  });
  expect(run("new game b").status).toBe(1);
  expect([readdirSync(pathOf("a")), readdirSync(pathOf("b"))]).toEqual([["schema.json"], ["rules.yml"]]);
  expect([run("new mod c").status, existsSync(pathOf("c"))]).toEqual([2, false]);
});

test("YAML in a folder within counts, since it would become part of the game", () => {
  const { run } = workshop({ "a/old/cards.yaml": "cards:", "b/.prettierrc.yaml": "tabWidth: 2" });
  expect(run("new game a").stderr).toContain(`a already holds ${path.join("old", "cards.yaml")}.`);
  expect(run("new game b").status).toBe(0);
});

test.for(["new mod mill/more --for mill", "new mod mill/mods --for mill", "new game mill/deep/next"])(
  "%s is refused, since it would break the game",
  (command) => {
    const { run, pathOf } = workshop({
      "mill/game.yaml": "game: { name: Mill }",
      "mill/verbs.yaml": "verbs:",
    });
    expect(run(command)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("become part of mill."),
    });
    expect(readdirSync(pathOf("mill"))).toEqual(["game.yaml", "verbs.yaml"]);
  },
);

test("a mod may lie in its game's mods folder, or beside a game of one file", () => {
  const { run } = workshop({
    "mill/game.yaml": "game: { name: Mill }",
    "mill/verbs.yaml": "verbs:",
    "crow.yaml": "game: { name: Crow }",
    "site/settings.yaml": "options: { dark: true }",
  });
  expect(run("new mod mill/mods/more --for mill").status).toBe(0);
  expect(run("new mod more --for crow.yaml").status).toBe(0);
});
