import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

const mod = (text: string) => `mod: { name: Test, for: automatown }\n${text}`;
const HOT_SEAT = "play connect-four --seats human,human";

describe("exit status", () => {
  test.for([
    ["check automatown", 0],
    ["--help", 0],
    ["check automatwon", 1],
    ["check automatown --option instant_win=true", 1],
    ["simulate automatown --seats random", 1],
    ["simulate automatown --seats human,random", 1],
    ["companion connect-four", 1],
    ["check", 2],
    ["chekc automatown", 2],
    ["simulate automatown --games none", 2],
    ["check automatown --option instant_win", 2],
  ] as const)("%s gives %i", ([command, status]) => {
    expect(workshop().run(command).status).toBe(status);
  });
});

describe("check", () => {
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
});

test("simulate --json is one value, and the same for a seed", () => {
  const { run } = workshop();
  const [first, second] = [1, 2].map(() =>
    run("simulate automatown --seats random,automa:easy --games 20 --seed 3 --json").json(),
  );
  expect(first).toEqual(second);
  expect(first.seats[0].wins + first.seats[1].wins + first.seats[0].shared).toBe(20);
});

test("test counts a failing scenario, and shows where it failed", () => {
  const scenarios =
    "scenarios:\n  good: { steps: [expect: my pawns = 3] }\n  bad: { steps: [expect: my pawns = 4] }\n";
  const { run } = workshop({ "mod.yaml": mod(scenarios) });
  const result = run("test automatown --mod mod.yaml --only mod.yaml --json");
  expect([result.status, result.json()]).toMatchObject([
    1,
    { passed: 1, failed: 1, failures: [{ id: "bad", line: 4 }] },
  ]);
});

describe("play", () => {
  test("with no terminal, plays a whole game between bots", () => {
    expect(workshop().run("play automatown").stdout).toMatch(/The game is over: .*(wins|share the win)\.\n$/);
  });

  test("takes numbers, and undo takes one back", () => {
    const { stdout } = workshop().run(HOT_SEAT, ["1", "2", "1", "2", "1", "2", "3", "undo", "nonsense", "1"]);
    expect(stdout).toContain("Choose 1 to 7");
    expect(stdout).toMatch(/four in a line\. Player 1 wins\.\n$/);
  });

  test("saves, and carries on from the save", () => {
    const { run } = workshop();
    run(`${HOT_SEAT} --save game.json`, ["1", "2", "1", "2", "1", "2"]);
    expect(run("play connect-four --load game.json", ["1"]).stdout).toContain("Player 1 wins.");
  });

  test("never saves over another file", () => {
    const { run, pathOf } = workshop({ "notes.txt": "mine" });
    expect(run(`${HOT_SEAT} --save notes.txt`).status).toBe(1);
    expect(run(HOT_SEAT, ["1", "save notes.txt", "save other.json"]).stdout).toContain(
      "notes.txt already exists",
    );
    expect([readFileSync(pathOf("notes.txt"), "utf8"), existsSync(pathOf("other.json"))]).toEqual([
      "mine",
      true,
    ]);
  });

  test("answers why", () => {
    expect(workshop().run("play automatown --seats human,automa --seed 4", ["1", "why?"]).stdout).toMatch(
      /foreman turn: .*\(done\)/,
    );
  });
});

test("companion resumes from a save, with its corrections", () => {
  const { run } = workshop();
  run("companion board-free-automa --save magpie.json", ["set points 12"]);
  expect(run("companion board-free-automa --load magpie.json").stdout).toContain("points 12");
});

describe("decide", () => {
  const game =
    "game: { name: P }\nkinds: { dude: { fields: { bullets: number, stud: flag } } }\npriorities: { pick: { among: dude, by: [prefer stud, highest bullets] } }";
  const decide = (name: string, text: string) =>
    workshop({ "game.yaml": game, [name]: text }).run(`decide game.yaml pick --candidates ${name} --json`);

  test.for([
    [
      "a.json",
      '[{"id":"a","bullets":3},{"id":"b","bullets":2,"stud":true},{"id":"c","bullets":1,"stud":true}]',
    ],
    ["a.yaml", "a: { bullets: 3 }\nb: { bullets: 2, stud: yes }\nc: { bullets: 1, stud: true }"],
    ["a.csv", "id,bullets,stud\na,3,false\nb,2,true\nc,1,true\n"],
    [
      "b.csv",
      "\uFEFFMy posse;;;\r\n;;;\r\n ID ;Bullets;STUD;Notes\r\na;3;;\r\n\r\nb;2,0;x;good\r\nc; 1 ;Yes;\r\n",
    ],
    ["a.tsv", "id\tbullets\tstud\na\t3\t0\nb\t2\t1\nc\t1\t1"],
  ])("reads %s", ([name, text]) => {
    expect(decide(name!, text!).json()).toEqual({
      pick: "b",
      trace: [
        { rule: "prefer stud", kept: ["b", "c"] },
        { rule: "highest bullets", kept: ["b"] },
      ],
    });
  });

  test.for([
    ["id,bullets\na,many", { code: "wrong-value", line: 2, column: 3 }],
    ["id,bullets\na,1.000", { code: "wrong-value", line: 2, column: 3 }],
    ["id,bulets\na,1", { code: "unknown-key", line: 1, column: 4, hint: 'Did you mean "bullets"?' }],
    ["id,bullets\na,1\na,2", { code: "duplicate", line: 3, column: 1 }],
    ["id,bullets\na,1,2", { code: "unknown-key", line: 2, column: 5 }],
  ] as const)("refuses %j by place", ([text, fault]) => {
    expect(decide("a.csv", text).json().diagnostics).toMatchObject([fault]);
  });
});
