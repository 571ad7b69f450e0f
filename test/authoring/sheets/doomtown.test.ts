import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadGame } from "../../../src/node.ts";
import { faultsIn, run, withMod } from "./support.ts";

const DATA = "../shared/doomtown-data";
const doomtown = await loadGame("doomtown");

test("made-up cards in DoomtownDB's form get Doomtown's fields", async () => {
  const common = { pack: "Promo", text: "", gang_code: "neutral", shooter: "", upkeep: null };
  const cards = [
    {
      code: "99001",
      title: "Ida Vane (Exp.1)",
      type_code: "dude",
      suit: "Spades",
      rank: 12,
      value: "Spades12",
      bullets: 2,
      shooter: "Stud",
      gang_code: ["1stpeoples", "outlaws"],
      keywords: "Harrowed • Mad Scientist 2 • Experienced 1",
    },
    {
      code: "99002",
      title: "Coil Gun",
      type_code: "goods",
      suit: "Hearts",
      rank: 3,
      bullets: 1,
      shooter: "Bonus",
      keywords: "Weapon • Gadget 5",
    },
    {
      code: "99003",
      title: "Tin Mine",
      type_code: "deed",
      suit: "Diams",
      rank: 1,
      keywords: "Out of Town",
      text: "<b>Noon:</b> Dig.",
    },
    { code: "99004", title: "Joker (blue)", type_code: "joker", suit: null, rank: null, text: "Wild." },
  ].map((card) => ({ ...common, ...card }));
  const { files, unscripted, notes } = await run({ "promo.json": JSON.stringify({ cards }) }, {}, doomtown);
  expect(Object.values(parse(files["promo.yaml"]!).cards)).toMatchObject([
    {
      title: "Ida Vane",
      experience: 1,
      value: 12,
      suit: "spades",
      bullets: 2,
      stud: true,
      faction: ["First Peoples", "Outlaws"],
      harrowed: true,
      keywords: ["mad_scientist"],
      skill: 2,
    },
    { bullet_bonus: 1, keywords: ["weapon", "gadget"], difficulty: 5 },
    { suit: "diamonds", value: 1, keywords: ["out_of_town"], unscripted: true },
    { kind: "joker" },
  ]);
  expect(unscripted.map(({ code }) => code)).toEqual(["99003"]);
  expect(notes).toEqual([]);
});

describe.skipIf(!existsSync(DATA))("the real files", () => {
  const read = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, readFileSync(`${DATA}/${name}`, "utf8")]));
  const asPlainText = (markdown: string) =>
    markdown
      .replaceAll(/^[#*]+ /gm, "")
      .replaceAll(/\[(.*?)\]\(.*?\)(\**) ?_(.*)_/g, "$1$2 $3")
      .replaceAll("\n", "\r\n");

  test("give every card and deck, with nothing left out", async () => {
    const inputs = read(
      "weird-west-cards.json",
      "reloaded-cards.json",
      "gunfighter-decks.json",
      "fourth-ring-deck.md",
    );
    const plain = asPlainText(inputs["fourth-ring-deck.md"]!).replace(/^.*/, "Plain");
    const { files, cards, decks, notes } = await run({ ...inputs, "plain.txt": plain }, {}, doomtown);
    expect([cards.length, decks.length, notes]).toEqual([261 + 146, 6 + 2, []]);
    const [fromMarkdown, fromText] = ["fourth-ring-deck.yaml", "plain.yaml"].map(
      (file) => Object.values<{ cards: Record<string, object> }>(parse(files[file]!).decks)[0]!.cards,
    );
    expect(fromText).toEqual(fromMarkdown);
    expect(Object.keys(fromMarkdown!.starters!)).toHaveLength(4);
    // Only Weird West's cards are scripted.
    expect(() => withMod(files, doomtown).start({ decks: ["plain", "plain"] })).toThrow(
      /no script.*Unprepared/,
    );
  });

  test("show an illegal deck at the line of its card", async () => {
    const inputs = read("reloaded-cards.json", "fourth-ring-deck.md");
    const text = inputs["fourth-ring-deck.md"]!.replace("4x [Blood", "5x [Blood").replace(
      "2x [Soul",
      "1x [Soul",
    );
    const line = text.split("\n").findIndex((each) => each.includes("5x")) + 1;
    expect(await faultsIn({ ...inputs, "fourth-ring-deck.md": text }, {}, doomtown)).toMatchObject([
      { file: "fourth-ring-deck.md", line, message: expect.stringContaining("more than 4 copies") },
      { file: "fourth-ring-deck.md", line, message: expect.stringContaining("one suit and value") },
    ]);
  });
});
