import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
// The build plays several times as fast as the sources do under the test runner.
import { importFiles } from "../../dist/authoring.js";
import { compileGame, loadGame, simulate } from "../../dist/node.js";

const doomtown = await loadGame("doomtown");
const withMods = (mods, options = {}) => compileGame(doomtown.rules.sources.files, { mods, options });
/** A mod that changes some cards, and the Lantern Watch's list. */
const changing = (cards, list) =>
  JSON.stringify({
    mod: { name: "Test", for: "doomtown" },
    cards,
    decks: { lantern_watch: { cards: list } },
  });
const STAND_INS = ["lantern_watch", "dust_devils"];

const yamlIn = (folder) =>
  readdirSync(`content/doomtown/${folder}`).map((file) =>
    parse(readFileSync(`content/doomtown/${folder}/${file}`, "utf8")),
  );
const scripts = Object.assign({}, ...yamlIn("scripts").map((file) => file.scripts));

test("each script has a scenario that uses it", () => {
  const scenarios = yamlIn("scenarios").flatMap((file) => Object.entries(file.scenarios ?? {}));
  const isTested = (code) =>
    scenarios.some(([id, { given }]) => id.startsWith(`script_${code}_`) && given.includes(`card_${code}`));
  expect(Object.keys(scripts).filter((code) => !isTested(code))).toEqual([]);
});

describe("a deck is refused", () => {
  const starting = (cards, list, options?) => () =>
    withMods([changing(cards, list)], options).start({ players: 2, decks: STAND_INS });
  const unscripted = { unscripted: true };

  test("with cards that lack a script, wherever they start, unless they may be blank", () => {
    const cards = { watch_house: unscripted, lockup: unscripted, the_first_lamplighter: unscripted };
    const names = /Watch House, The First Lamplighter, The Lockup and Odessa Pike\..*blank_unscripted/;
    const onlyStarts = { deck: { odessa_pike: { remove: true }, odessa_pike_exp: 3 } };
    expect(starting({ ...cards, odessa_pike: unscripted }, onlyStarts)).toThrow(names);
    expect(starting(cards, {}, { blank_unscripted: true })().pending).not.toBeNull();
  });

  test.for([
    [
      "a fifth copy that starts",
      {},
      { deck: { amos_quill: 4, boarding_house: { remove: true } } },
      /4 copies of Amos Quill/,
    ],
    [
      "a fifth of a suit and value that starts",
      {},
      { deck: { juniper_reyes: 3, boarding_house: 2 } },
      /one suit and value.*Juniper/,
    ],
    ["a 53rd card that starts", {}, { deck: { boarding_house: 4 } }, /53 cards/],
    [
      "six starting dudes",
      {},
      { starters: { green_deputy: 2 }, deck: { green_deputy: 1 } },
      /6 starting dudes/,
    ],
    ["a gang that costs too much", { watch_house: { wealth: 16 } }, {}, /cost 17 ghost rock/],
    ["a starter who cannot start", { amos_quill: { never_starts: true } }, {}, /cannot start.*Amos Quill/],
    [
      "two Grifters",
      { amos_quill: { keywords: ["grifter"] }, tilda_voss: { keywords: ["grifter"] } },
      {},
      /one Grifter/,
    ],
  ] as const)("with %s", ([, cards, changes, reason]) => expect(starting(cards, changes)).toThrow(reason));
});

// The cards are their publishers', so they stay outside the project.
const DATA = "../shared/doomtown-data";
const FILES = [
  "weird-west-cards.json",
  "reloaded-cards.json",
  "gunfighter-decks.json",
  "fourth-ring-deck.md",
];
const SEATS = ["automa", "random"];
const GAMES = 100;

/** The effects and traits of a card's script. A prohibition has only its trigger. */
const rulesOf = ({ values }) =>
  [
    ...(values.get("abilities") ?? []).map((ability) => ability.values.get("effect") ?? ability.trigger),
    values.get("trait"),
    values.get("anywhere"),
  ].filter(Boolean);

describe.runIf(existsSync(DATA))("the real decks", async () => {
  if (!existsSync(DATA)) return;
  const inputs = FILES.map((name) => ({ name, bytes: readFileSync(`${DATA}/${name}`) }));
  const { files, decks } = await importFiles(doomtown, inputs);
  const game = withMods([files]);
  const official = decks.filter(({ name }) => name.endsWith("Gunfighter"));

  test("the Gunfighter's six lack no script, and the Fourth Ring is legal with blanks", () => {
    expect(official.map(({ unscripted }) => unscripted.length)).toEqual([0, 0, 0, 0, 0, 0]);
    const seating = {
      players: 2,
      decks: [decks.find((deck) => !official.includes(deck))!.id, official[0]!.id],
    };
    expect(() => game.start(seating)).toThrow(/no script: The Fourth Ring/);
    expect(withMods([files], { blank_unscripted: true }).start(seating).pending).not.toBeNull();
  });

  // Each deck meets itself and the other five, and the Gunfighter plays it in three or four of those.
  const pairings = official.flatMap((deck, i) =>
    [0, 1, 2, 3].filter((step) => step < 3 || i < 3).map((step) => [deck.id, official[(i + step) % 6]!.id]),
  );
  const unrun = new Set(Object.keys(scripts));

  function expectToFinish(played, pairing) {
    const { machine, table } = played.stageFor(SEATS, pairing);
    machine.coverage = new Set();
    const { finished, failures } = simulate(played, { seats: SEATS, decks: pairing, games: GAMES, seed: 1 });
    expect(failures.filter(({ error }) => error !== null)).toEqual([]);
    expect(finished).toBeGreaterThanOrEqual(0.95 * GAMES);
    for (const { entry } of table.things) {
      const rules = rulesOf(entry);
      // A script of fields alone, such as a joker's, has nothing to run.
      if (rules.length === 0 || rules.some((rule) => machine.coverage.has(rule)))
        unrun.delete(entry.values.get("code"));
    }
  }

  test.for(pairings)("%s against %s ends by the rules", (pairing) => expectToFinish(game, pairing));

  test("every script has run, but two that wait for a Hymn and a Hex, which none of the six holds", () => {
    const cards = game.cards.filter(({ code }) => scripts[code]);
    expect(cards.filter(({ keywords }) => keywords.includes("hymn") || keywords.includes("hex"))).toEqual([]);
    expect([...unrun]).toEqual(["24024", "24086"]);
  });

  test("those two run in a stand-in deck with such spells", () => {
    const [singer, hexer] = ["24024", "24086"].map(
      (wanted) => game.cards.find(({ code }) => code === wanted)!.id,
    );
    const gone = { remove: true };
    const mod = changing(
      { steady_hand: { keywords: ["miracle", "hymn"] } },
      {
        starters: { parson_thorne: gone, amos_quill: gone, [singer!]: 1, [hexer!]: 1 },
        deck: { not_your_time: gone, bell_tower: gone, cold_feet: 4 },
      },
    );
    expectToFinish(withMods([files, mod]), STAND_INS);
    expect([...unrun]).toEqual([]);
  });
});
