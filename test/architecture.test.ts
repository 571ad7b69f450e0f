import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const LAYERS = [
  "dsl/",
  "src/pipeline/",
  "src/engine/",
  "src/bots/",
  "src/balance/",
  "src/authoring/",
  "src/",
];
const layerOf = (file: string) => LAYERS.findIndex((layer) => file.startsWith(layer));

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name).replaceAll(path.sep, "/"));

const sources = [...filesIn("dsl"), ...filesIn("src")].filter((file) => /\.tsx?$/.test(file));
const importsOf = (file: string) =>
  Array.from(readFileSync(file, "utf8").matchAll(/from "([^"]+)";/g), ([, name]) => name!);

test("imports run one way", () => {
  const upward = sources.flatMap((file) =>
    importsOf(file).filter(
      (name) =>
        name.startsWith(".") && layerOf(path.posix.join(path.posix.dirname(file), name)) > layerOf(file),
    ),
  );
  expect(upward).toEqual([]);
});

test("the web app uses only the public API", () => {
  const isPublic = /^src\/(web\/|index\.ts|authoring\.ts)/;
  const inward = sources
    .filter((file) => file.startsWith("src/web/"))
    .flatMap((file) =>
      importsOf(file).filter(
        (name) => name.startsWith(".") && !isPublic.test(path.posix.join(path.posix.dirname(file), name)),
      ),
    );
  expect(inward).toEqual([]);
});

test("only the shells, the file loader and the worker pool touch Node", () => {
  const allowed =
    /^src\/(cli\/|lsp\/|node\.ts|prettier-settings|pipeline\/load-files|balance\/(worker|pool))/;
  expect(
    sources.filter((file) => !allowed.test(file) && importsOf(file).some((name) => name.startsWith("node:"))),
  ).toEqual([]);
});

test("every exported function, class and constant is named in another file", () => {
  const users = new Map<string, number>();
  for (const file of [...sources, ...filesIn("test")])
    for (const word of new Set(readFileSync(file, "utf8").match(/\w+/g)))
      users.set(word, (users.get(word) ?? 0) + 1);
  const exported = sources.flatMap((file) =>
    Array.from(
      readFileSync(file, "utf8").matchAll(/^export (?:async )?(?:function|class|const) (\w+)/gm),
      ([, name]) => name!,
    ),
  );
  expect(exported.filter((name) => users.get(name) === 1)).toEqual([]);
});

test("no game's name or noun is in the code or the schemas", () => {
  const nouns =
    /automatown|manhattan|doomtown|gunfighter|brazil|connect.?four|blueprint|scrap\b|uranium|plutonium|\bdudes?\b|shootout/i;
  expect(
    [...sources, ...filesIn("schemas")].filter((file) => nouns.test(readFileSync(file, "utf8"))),
  ).toEqual([]);
});

test("content holds only YAML and READMEs", () => {
  expect(filesIn("content").filter((file) => !/(\.yaml|README\.md)$/.test(file))).toEqual([]);
});
