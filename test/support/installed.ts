import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { workshop } from "./cli.ts";

/** A project that has this checkout as its `cogwright`, and the files that a page of the manual shows. */
export function projectFrom(page: string) {
  const blocks = readFileSync(page, "utf8").matchAll(/^```\w+ file=(\S+)\n(.*?)^```/gms);
  const { pathOf } = workshop(Object.fromEntries(Array.from(blocks, ([, file, text]) => [file, text])));
  mkdirSync(pathOf("node_modules"));
  symlinkSync(path.resolve("."), pathOf("node_modules/cogwright"), "junction");
  symlinkSync(path.resolve("node_modules/boardgame.io"), pathOf("node_modules/boardgame.io"), "junction");
  return {
    pathOf,
    run: (file: string) =>
      execFileSync(process.execPath, [pathOf(file)], { encoding: "utf8", timeout: 50_000 }),
  };
}
