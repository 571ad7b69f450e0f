// Keystrokes answered a second, each from the edit's leaving the editor to its diagnostics' coming back.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parse, stringify } from "yaml";
import { startEditor } from "../support/editor.mjs";

const DOOMTOWN = new URL("../../content/doomtown", import.meta.url);
const yamlIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) =>
    /^(?!mods|scenarios|scripts).*\.yaml$/.test(name),
  );

/** Adds copies of a game's cards under new ids, until its rules and cards take `times` as much text. */
function enlarge(folder, times) {
  const texts = yamlIn(folder).map((name) => readFileSync(path.join(folder, name), "utf8"));
  const cards = texts.flatMap((text) => Object.entries(parse(text)?.cards ?? {}));
  for (let [copy, lacking] = [0, texts.join("").length * (times - 1)]; lacking > 0; copy++) {
    const text = stringify({ cards: Object.fromEntries(cards.map(([id, card]) => [`${id}_${copy}`, card])) });
    writeFileSync(path.join(folder, `copy-${copy}.yaml`), text);
    lacking -= text.length;
  }
}

/** Types a letter that spoils a name in one file and takes it back, by turns. */
const typing =
  (name, before, times = 1) =>
  async () => {
    const folder = mkdtempSync(path.join(tmpdir(), "cogwright-"));
    cpSync(DOOMTOWN, folder, { recursive: true });
    enlarge(folder, times);
    const file = path.join(folder, name);
    const sound = readFileSync(file, "utf8");
    const editor = await startEditor(folder);
    await editor.open(file, sound);
    const batch = async () => {
      const counts = [
        (await editor.edit(file, sound.replace(before, "$&x"))).length,
        (await editor.edit(file, sound)).length,
      ];
      if (counts[0] === 0 || counts[1] > 0)
        throw new Error(`${name} got ${counts.join(" and then ")} diagnostics.`);
      return [2];
    };
    batch.stop = () => editor.stop().then(() => rmSync(folder, { recursive: true }));
    return batch;
  };

const IN_AN_EFFECT = /^ +(?:does: )?(?:choose \w+ from|require|set) (?:not )?/m;

export const JOBS = {
  "Keystrokes in Doomtown's rules": { start: typing("verbs.yaml", IN_AN_EFFECT) },
  "Keystrokes in a script": {
    of: "Keystrokes in Doomtown's rules",
    start: typing("scripts/dudes.yaml", IN_AN_EFFECT),
  },
  "Keystrokes in a scenario": {
    of: "Keystrokes in Doomtown's rules",
    start: typing("scenarios/rules-shootouts.yaml", /- expect: (?=\w)/),
  },
  "Keystrokes in a game ten times as large": {
    of: "Keystrokes in Doomtown's rules",
    start: typing("verbs.yaml", IN_AN_EFFECT, 10),
  },
};
