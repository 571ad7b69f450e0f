import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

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

test.for([
  ["id,bullets\na,2\nb,3\nTotal,5", "b"],
  ["bullets,name\n2,a\n3,b\n5,Grand total:", "b"],
  ["id,bullets\na,2\nb,3\nTotal,4", "Total"],
])("a row called Total is a candidate unless it adds up: %j", ([text, pick]) => {
  expect(decide("a.csv", text!).json().pick).toBe(pick);
});
