import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CASES } from "./cases.ts";

// The caps catch a hang or a flood, and are far above what any case needs.
const MEGABYTES = 512;
const SECONDS = 50;

test.for(Object.keys(CASES))("%s is refused or harmless, and the match stays usable", (name) => {
  const { text, outcome } = CASES[name]!;
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${MEGABYTES}`, "test/hostile/try-content.mjs"],
    { input: text, encoding: "utf8", timeout: SECONDS * 1000 },
  );
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: `${outcome}\n`, stderr: "" });
});
