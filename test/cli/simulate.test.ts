import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { AUTOMA, CROWN, FAIR, mod } from "../balance/support.ts";
import { workshop } from "../support/cli.ts";

const FILES = { "fair.yaml": FAIR, "automa.yaml": mod(AUTOMA), "crown.yaml": mod(CROWN) };
const RUN =
  "simulate fair.yaml --mod automa.yaml --seats automa,random --rotate --games 2000 --seed 5 --report --json";

test("simulate --json is one value, and the same for a seed", () => {
  const { run } = workshop();
  const [first, second] = [1, 2].map(() =>
    run("simulate automatown --seats random,automa:easy --games 20 --seed 3 --json").json(),
  );
  expect(first).toEqual(second);
  expect(first.seats[0].wins + first.seats[1].wins + first.seats[0].shared).toBe(20);
});

test.for([RUN, "compare fair.yaml --base automa.yaml --mod crown.yaml --seed 5 --json"])(
  "%s gives the same for any number of workers",
  (command) => {
    const { run } = workshop(FILES);
    const alone = run(`${command} --workers 1`);
    expect(alone.json().games).toBeGreaterThan(0);
    expect(run(`${command} --workers 3`).stdout).toBe(alone.stdout);
  },
);

test("shards merge into the whole run, and a wrong set is refused by name", () => {
  const { run, write } = workshop(FILES);
  for (const i of [1, 2, 3]) write(`${i}.json`, run(`${RUN} --shard ${i}/3`).stdout);
  write("other.json", run(`${RUN} --shard 3/3 --mod crown.yaml --seed 6`).stdout);
  write("edited.json", run(`${RUN} --shard 3/3`).stdout.replace('"errors": 0', '"errors": 1'));
  expect(run("merge 3.json 1.json 2.json --json").stdout).toBe(run(RUN).stdout);
  for (const [files, message] of Object.entries({
    "1.json 3.json": "The run lacks shard 2/3.",
    "1.json 2.json 2.json": "2.json and 2.json are both shard 2/3.",
    "1.json other.json": "they differ in their game, mods or options and --seed.",
    "edited.json": "edited.json was changed",
    "fair.yaml": "fair.yaml is not a shard",
  }))
    expect(run(`merge ${files}`)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("a report replaces an earlier report, and no other file", () => {
  const { run, read } = workshop({ ...FILES, "cards.csv": "name,cost\n" });
  const command = "simulate fair.yaml --games 50 --report r.html --report r.csv --report r.json";
  expect([run(command).status, run(`${command} --games 60`).status]).toEqual([0, 0]);
  expect(JSON.parse(read("r.json")).games).toBe(60);
  expect(run("simulate fair.yaml --report cards.csv").stderr).toContain("cards.csv already exists");
  expect(read("cards.csv")).toBe("name,cost\n");
});

describe("a game that does not finish is counted and saved", () => {
  test("after an error, which play shows again", () => {
    const faulty = mod("actions: { visit: { does: gain (20 / (my coin - 1) + points of spot) point } }");
    const { run, pathOf, write, read } = workshop({ ...FILES, "faulty.yaml": faulty });
    const command = "simulate fair.yaml --mod faulty.yaml --games 2000 --seed 1 --json";
    const { errors, finished, failures } = run(command).json();
    // One of two d20s shows 1 in 39 games of 400.
    expect([errors + finished, errors / 2000]).toEqual([2000, expect.closeTo(39 / 400, 1.5)]);
    expect(readdirSync(pathOf(".")).filter((file) => file.endsWith(".save.json"))).toHaveLength(3);
    const file = `fair-seed-1-game-${failures[0].game + 1}.save.json`;
    expect(run(`play fair.yaml --load ${file}`).stderr).toContain(failures[0].error);
    write(file, "mine");
    expect(run(command).stderr).toContain(file.replace(".save", "-2.save"));
    expect(read(file)).toBe("mine");
  });

  test("at the cap", () => {
    const { run, read } = workshop();
    const { stdout } = run("simulate connect-four --games 9 --seed 1 --max-decisions 6 --saves odd --json");
    expect(JSON.parse(stdout)).toMatchObject({ finished: 0, capped: 9 });
    const file = "odd/connect-four-seed-1-game-1.save.json";
    expect(JSON.parse(read(file)).choices).toHaveLength(6);
    expect(run(`play connect-four --load ${file}`).stdout).toContain("The game is over");
  });
});

test.skipIf(process.platform === "win32")("Ctrl-C reports the games that have finished", async () => {
  const { run, start } = workshop({
    // Sends the signal once the run listens for it.
    "press.cjs": `process.on("newListener", (name) => name === "SIGINT" && setTimeout(() => process.kill(process.pid, name), 200));`,
  });
  const command = "simulate connect-four --seed 1 --json --workers 2 --games";
  const child = start(`${command} 9999999999`, ["-r", "./press.cjs"]);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(status).toBe(130);
  expect(run(`${command} ${JSON.parse(output).games}`).stdout).toBe(output);
});
