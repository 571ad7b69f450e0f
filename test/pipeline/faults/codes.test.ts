import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FAULT_CODES, WARNING_CODES } from "../../../dsl/fault.ts";

test("every code has a snapshot", () => {
  const tests = readdirSync("test", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".test.ts"),
  );
  const texts = tests.map((name) => readFileSync(`test/${name}`, "utf8")).join("");
  const shown = new Set(
    Array.from(texts.matchAll(/:\d+:\d+ {2}(?:error|warning) {2}([\w-]+)\n/g), ([, code]) => code),
  );
  expect(Object.keys({ ...FAULT_CODES, ...WARNING_CODES }).filter((code) => !shown.has(code))).toEqual([]);
});
