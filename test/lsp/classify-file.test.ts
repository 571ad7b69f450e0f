import { expect, test } from "vitest";
import { classifyFile } from "../../src/lsp/classify-file.ts";

const [PART, UNRELATED] = [{ is: "part" }, { is: "unrelated" }];
const CROW = { is: "game", game: "crow" };

test.each([
  ["", PART],
  ["# My verbs\nver", PART],
  ["crads:\n  a: {}", PART],
  ["verbs:\ndig: stop\nnap: stop", PART],
  ["  verbs:\n    dig: stop", PART],
  ['{ "verbs": { "dig": "stop" } }', PART],
  ["game:\n  players: 2", PART],
  ["\uFEFF---\r\ngame:\r\n  name: Crow\r\nverbs: [", CROW],
  ["  game:\n    name: Crow", CROW],
  ['{\n  "game": { "name": "Crow" }\n}', CROW],
  ["mod: { name: M, for: Crow }", { is: "mod", game: "crow" }],
  ["mod: { name: M }", { is: "mod", game: "" }],
  ["game: { name: Crow }\nport: 1", UNRELATED],
  ["services:\n  web: {}", UNRELATED],
  ["- game: { name: Crow }", UNRELATED],
  ['{ "services": {} }', UNRELATED],
])("%j is %j", (text, role) => expect(classifyFile(text)).toEqual(role));
