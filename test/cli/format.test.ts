import { existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

const texts = (gain: string) => ({
  "mill/game.yaml": `game: { name: Mill }\nresources: { wood: {} }\nverbs:\n  chop: ${gain}\n`,
  "mill/scenarios/a.yaml": `scenarios:\n  a:\n    given: ${gain}\n    steps: [{ expect: my wood = 2 }]\n`,
  "mill/mods/more.yaml": `mod: { name: More, for: mill }\nverbs:\n  chop: ${gain}\n`,
  "beside/mod.yaml": `mod: { name: Beside, for: mill }\nverbs:\n  saw: ${gain}\n`,
  "other.yaml": "not:   ours\n",
});
const [MESSY, TIDY] = [texts("gain  wood+wood"), texts("gain wood + wood")];

const folder = (files: Record<string, string> = {}) => workshop({ ...MESSY, ...files });

test("--check names the files and writes nothing; format then writes each once", () => {
  const { run, read, pathOf } = folder();
  const checked = run("format --check mill --json");
  expect([checked.status, checked.json().changed.sort()]).toEqual([1, Object.keys(MESSY).slice(0, 3).sort()]);
  expect(Object.keys(MESSY).map(read)).toEqual(Object.values(MESSY));
  expect(run("format .").status).toBe(0);
  expect(Object.keys(TIDY).map(read)).toEqual(Object.values(TIDY));
  const { ino } = statSync(pathOf("mill/game.yaml"));
  expect(run("format mill beside")).toMatchObject({ status: 0, stdout: "0 of 4 files changed.\n" });
  expect(statSync(pathOf("mill/game.yaml")).ino).toBe(ino);
});

test("one file is formatted alone, in the light of its game", () =>
  expect(folder().run("format mill/scenarios/a.yaml --json").json().changed).toEqual([
    "mill/scenarios/a.yaml",
  ]));

test("Prettier's settings are honoured", () => {
  const { run, read } = folder({ ".prettierrc": "tabWidth: 4\nbracketSpacing: false\n" });
  run("format beside");
  expect(read("beside/mod.yaml")).toBe("mod: {name: Beside, for: mill}\nverbs:\n    saw: gain wood + wood\n");
});

test.each([
  { "beside/prettier.config.cjs": 'require("fs").writeFileSync("ran", "");' },
  { "beside/.prettierrc": '"./own.cjs"', "beside/own.cjs": 'require("fs").writeFileSync("ran", "");' },
])("settings that are a program are not run: %j", (files) => {
  const { run, read, pathOf } = folder(files);
  expect(run("format beside").status).toBe(0);
  expect([existsSync(pathOf("ran")), read("beside/mod.yaml")]).toEqual([false, TIDY["beside/mod.yaml"]]);
});

test("what cannot be formatted is named", () => {
  const { run } = folder({ "lost.yaml": "mod: { name: Lost, for: nowhere }\n" });
  expect(run("format lost.yaml")).toMatchObject({ status: 1, stderr: expect.stringContaining("--for") });
  expect(run("format other.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no part of a game"),
  });
});
