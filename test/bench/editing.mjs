// Milliseconds from an edit's leaving the editor to its diagnostics' coming back, with one server at a time.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { parse, stringify } from "yaml";
import { startEditor } from "../support/editor.mjs";
import { quantile } from "./quantile.mjs";

const DOOMTOWN = new URL("../../content/doomtown", import.meta.url);
const yamlIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".yaml"));

/** Adds copies of a game's cards under new ids, until its rules and cards take `times` as much text. */
function enlarge(folder, times) {
  const texts = yamlIn(folder)
    .filter((name) => !/^(mods|scenarios|scripts)/.test(name))
    .map((name) => readFileSync(path.join(folder, name), "utf8"));
  const cards = texts.flatMap((text) => Object.entries(parse(text)?.cards ?? {}));
  for (let [copy, lacking] = [0, texts.join("").length * (times - 1)]; lacking > 0; copy++) {
    const text = stringify({ cards: Object.fromEntries(cards.map(([id, card]) => [`${id}_${copy}`, card])) });
    writeFileSync(path.join(folder, `copy-${copy}.yaml`), text);
    lacking -= text.length;
  }
}

const BEFORE_A_NAME =
  /^[ -]+(?:(?:does: )?(?:choose \w+ from|require|set) (?:not )?|expect: |kind: (?=dude))(?=[a-z])/m;

/** A typist's gaps. The longest lets the full check begin, so that the next keystroke meets it. */
const GAPS_MS = [100, 100, 100, 300];
const KEYSTROKES = 20;
const KEYSTROKES_IN_EVERY_FILE = 6;

/** Opens a file, and by turns types a letter that spoils a name in it and takes it back. Gives each wait. */
async function typeIn(editor, file, keystrokes, gaps = [0]) {
  const sound = readFileSync(file, "utf8");
  const hasName = BEFORE_A_NAME.test(sound);
  const typed = hasName ? sound.replace(BEFORE_A_NAME, "$&x") : `${sound}#`;
  await editor.open(file, sound);
  const waits = [];
  for (let i = 0; i < keystrokes; i++) {
    await setTimeout(gaps[i % gaps.length]);
    const [start, spoils] = [performance.now(), i % 2 === 0];
    const diagnostics = await editor.edit(file, spoils ? typed : sound);
    waits.push(Math.round(performance.now() - start));
    if (diagnostics.length > 0 !== (spoils && hasName))
      throw new Error(`${file} got ${diagnostics.length} diagnostics.`);
  }
  return waits;
}

async function inDoomtown(times, work) {
  const folder = mkdtempSync(path.join(tmpdir(), "cogwright-"));
  cpSync(DOOMTOWN, folder, { recursive: true });
  enlarge(folder, times);
  const editor = await startEditor(folder);
  try {
    return await work(editor, folder);
  } finally {
    await editor.stop();
    rmSync(folder, { recursive: true });
  }
}

const median = (waits) => quantile(waits, 0.5);
const rows = {};
const addRow = (name, waits) =>
  (rows[name] = { first: waits[0], median: median(waits), longest: Math.max(...waits) });

for (const [name, times] of [
  ["verbs.yaml", 1],
  ["scripts/dudes.yaml", 1],
  ["scenarios/scripts-dudes.yaml", 1],
  ["verbs.yaml", 10],
])
  addRow(
    `${name}, in a new server${times > 1 ? ` and a game ${times} times as large` : ""}`,
    await inDoomtown(times, (editor, folder) => typeIn(editor, path.join(folder, name), KEYSTROKES, GAPS_MS)),
  );

await inDoomtown(1, async (editor, folder) => {
  const files = [];
  for (const name of yamlIn(folder))
    files.push([name, await typeIn(editor, path.join(folder, name), KEYSTROKES_IN_EVERY_FILE)]);
  addRow(
    `all ${files.length} files`,
    files.flatMap(([, waits]) => waits),
  );
  for (const [name, waits] of files.sort(([, a], [, b]) => median(b) - median(a)).slice(0, 3))
    addRow(name, waits);
});

console.log("editing: milliseconds from a keystroke in Doomtown to its diagnostics; the target is 100");
console.table(rows);
