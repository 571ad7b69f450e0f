import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

test("companion resumes from a save, with its corrections", () => {
  const { run } = workshop();
  run("companion board-free-automa --save magpie.json", ["set points 12"]);
  expect(run("companion board-free-automa --load magpie.json").stdout).toContain("points 12");
});
