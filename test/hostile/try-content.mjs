// Loads the game on standard input and takes its "attack". Prints the first fault's code, or "harmless".
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { compileGame, ContentError } from "../../dist/index.js";

const observe = (match) => [match.view(0), match.log(0), match.why(0), match.pending];
let [match, before] = [];
try {
  match = compileGame({ "game.yaml": readFileSync(0, "utf8") }).start({ seed: 1 });
  before = observe(match);
  match.choose("attack");
  JSON.stringify(observe(match));
  console.log("harmless");
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  if (match) deepStrictEqual(observe(match), before);
  console.log(error.diagnostics.at(-1).code);
}
match?.choose("rest");
deepStrictEqual(Object.keys(Object.prototype), []);
