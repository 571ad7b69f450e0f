import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

const mod = (text: string) => `mod: { name: Test, for: automatown }\n${text}`;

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

test("--only ignores case, and fails where it leaves nothing to run", () => {
  const { run } = workshop({
    "mod.yaml": mod("scenarios:\n  three_pawns: { steps: [expect: my pawns = 3] }\n"),
  });
  expect(run("test automatown --mod mod.yaml --only Three_Pawns").stdout).toBe("1 passed, 0 failed\n");
  expect(run("test automatown --mod mod.yaml --only three_prawns")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"three_prawns"'),
  });
});
