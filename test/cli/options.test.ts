import { expect, test } from "vitest";
import { readSeats } from "../../src/cli/options.ts";

test.for(["human,automa:easy", "Human, Automa:Easy,", "human automa:easy"])("%j names two seats", (text) =>
  expect(readSeats(text)).toEqual(["human", "automa:easy"]),
);
