import { expect, test } from "vitest";
import { workshop } from "../support/cli.ts";

test.for([
  ["check automatown", 0],
  ["--help", 0],
  ["check automatwon", 1],
  ["check automatown --option instant_win=true", 1],
  ["simulate automatown --seats random", 1],
  ["simulate automatown --seats human,random", 1],
  ["companion connect-four", 1],
  ["check", 2],
  ["new game ", 2],
  ["chekc automatown", 2],
  ["simulate automatown --games none", 2],
  ["check automatown --option instant_win", 2],
] as const)("%s gives %i", ([command, status]) => {
  expect(workshop().run(command).status).toBe(status);
});
