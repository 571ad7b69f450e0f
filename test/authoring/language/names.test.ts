import { describe, expect, test } from "vitest";
import { CARD, GAME, MOD, open } from "./support.ts";

function hover(marked: string) {
  const { service, at } = open(marked);
  return service.hover(...at);
}

/** The file and the rest of the line that a definition leads to. */
function definition(marked: string) {
  const { service, text, at } = open(marked);
  const place = service.definition(...at);
  return (
    place &&
    `${place.file} ${{ ...GAME, "edited.yaml": text }[place.file]!.slice(place.start).split("\n")[0]}`
  );
}

describe("hover", () => {
  test.each([
    ["ga‸in 2 scrap", "gain GOODS", "Take resources."],
    ["tu‸ne this", "tune ROBOT [by AMOUNT]", "Makes a robot stronger."],
    ["gain mi‸ght scrap", "might: a number", "total strength of my hand"],
    ["increase stre‸ngth of this", "strength: a number", ""],
    ["shuffle de‸ck", "deck: a zone of robot", "Seen by everyone."],
    ["choose mark from deck then tune ma‸rk", "mark: a robot", ""],
    ["remove gu‸ard", "guard: a robot", "Gain 2 gears."],
    ["m‸ay stop", "may", "may decline"],
    ["if mi‸ght >", "might: a number", ""],
    ["tu‸ne this then (", "tune ROBOT [by AMOUNT]", ""],
  ])("%j", (effect, signature, doc) => {
    expect(hover(`${CARD}ability: ${effect}\n`)).toMatchObject({
      signature,
      doc: expect.stringContaining(doc),
    });
  });

  test("a key", () => {
    expect(hover("zones:\n  bin: { holds: robot, see‸n_by: nobody }")?.doc).toContain("Who sees the faces");
  });

  test("prose has none", () => {
    expect(hover(`${CARD}text: You m‸ay gain scrap`)).toBeNull();
  });
});

describe("definition", () => {
  test.each([
    [`${CARD}ability: tu‸ne this`, "rules.yaml tune:"],
    [`${CARD}ability: gain ge‸ar`, "base.yaml gear: { plural: gears } }"],
    [`${CARD}ability: choose mark from deck then tune ma‸rk`, "edited.yaml mark from deck then tune mark"],
    [`${CARD}pa‸int: red`, "base.yaml paint: colour, ability: effect }"],
    [`${CARD}paint: gr‸een`, "base.yaml green] }"],
    [`${CARD}ability: if la‸te >\nexpressions:\n  late: 3`, "edited.yaml late: 3"],
    [
      `${MOD}cards:\n  gu‸ard: { strength: 3 }`,
      "rules.yaml guard: { kind: robot, name: Guard, ability: gain 2 gear }",
    ],
    [`${MOD}expressions:\n  mi‸ght: 3`, "rules.yaml might: total strength of my hand"],
    [`${CARD}ability: ga‸in scrap`, null],
  ])("%j", (text, place) => {
    expect(definition(text)).toBe(place);
  });
});

test("tokens tell names apart by what they resolve to", () => {
  const { service, text } = open(
    `${CARD}ability: |\n      # Note\n      if might > 2, move guard to deck\n      say "At {round}!"\n`,
  );
  expect(
    service.tokens("edited.yaml").map(({ start, end, sort }) => `${sort} ${text.slice(start, end)}`),
  ).toEqual([
    "kind robot",
    "comment # Note",
    "keyword if",
    "function might",
    "operator >",
    "number 2",
    "operator ,",
    "verb move",
    "card guard",
    "keyword to",
    "zone deck",
    "verb say",
    'text "At',
    "field round",
    'text !"',
  ]);
});

test("the options in an automa's answers have tokens", () => {
  const { service, text } = open("automas:\n  crow: { name: Crow, answers: { job: [lose, gain] } }\n");
  expect(service.tokens("edited.yaml").map(({ start, end }) => text.slice(start, end))).toEqual([
    "lose",
    "gain",
  ]);
});
