import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { FENCE, PAGES } from "./support.ts";

const proseOf = (page: string) => readFileSync(page, "utf8").replaceAll(FENCE, "");

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading!
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/(?<=\]\(|src=")(?!https:)([^)"#]*)#?([^)"]*)/g), ([, file, anchor]) => ({
    page,
    file: file ? path.posix.join(path.posix.dirname(page), file) : page,
    anchor: anchor!,
  }));

test("every link leads to a file, and to a heading in it", () => {
  const games = readdirSync("content").map((game) => `content/${game}/README.md`);
  const links = [...PAGES, ...games.filter(existsSync)].flatMap(linksOf);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});

test("the README links to every page", () => {
  expect(linksOf("README.md").map(({ file }) => file)).toEqual(expect.arrayContaining(PAGES.slice(1)));
});
