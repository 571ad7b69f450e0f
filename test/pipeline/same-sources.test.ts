import { expect, test } from "vitest";
import { sameSources } from "../../src/pipeline/same-sources.ts";

test("sources are the same wherever their files lie, but not in another order", () => {
  const sources = (files: Record<string, string>, options = {}) => ({ files, mods: [], options });
  const original = sources({ "a.yaml": "1", "b.yaml": "2" });
  const others = [
    sources({ "x/b.yaml": "2", "x/a.yaml": "1" }),
    sources({ "a.yaml": "2", "b.yaml": "1" }),
    sources(original.files, { short: true }),
  ];
  expect(others.map((other) => sameSources(original, other))).toEqual([true, false, false]);
});
