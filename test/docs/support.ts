import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { workshop } from "../support/cli.ts";

export const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const FENCE = /^```(\w*)(.*?)\n(.*?)^```/gms;

/** A page's fenced blocks. `marks` are the `KEY=VALUE` words after the language. */
export function blocksOf(page: string) {
  return Array.from(readFileSync(page, "utf8").matchAll(FENCE), ([, language, marks, text]) => ({
    language: language!,
    marks: Object.fromEntries(Array.from(marks!.matchAll(/(\w+)=(\S+)/g), ([, key, value]) => [key, value])),
    text: text!,
  }));
}

/** A folder for one test, with this checkout installed as its `cogwright`. */
export function project() {
  const folder = workshop();
  mkdirSync(folder.pathOf("node_modules"));
  for (const [name, source] of [
    ["cogwright", "."],
    ["boardgame.io", "node_modules/boardgame.io"],
  ] as const)
    symlinkSync(path.resolve(source), folder.pathOf(`node_modules/${name}`), "junction");
  return folder;
}
