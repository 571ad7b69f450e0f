import { describe, expect, test } from "vitest";
import { LanguageService } from "../../src/authoring.ts";
import { BASE, yaml } from "../pipeline/support.ts";

const RULES = yaml`
  verbs:
    # Makes a robot stronger.
    tune:
      takes: { robot: robot, by amount: number = 1 }
      text: tune {robot}
      does: increase strength of robot by amount
  expressions:
    might: total strength of my hand
  priorities:
    strongest: { among: robot, by: [highest strength] }
  cards:
    guard: { kind: robot, name: Guard, ability: gain 2 gear }
`;
const GAME = { "base.yaml": BASE, "rules.yaml": RULES };
const CARD = "cards:\n  sentry:\n    kind: robot\n    name: Sentry\n    ";
const MOD = "mod: { name: Tweaks, for: workshop }\n";

/** Opens a file, of the game or of a mod, in which ‸ is the caret. */
function open(marked: string) {
  const text = marked.replace("‸", "");
  const service = new LanguageService();
  const file = { "edited.yaml": text };
  service.update(text.startsWith(MOD) ? { files: GAME, mods: [file] } : { files: { ...GAME, ...file } });
  return { service, text, at: ["edited.yaml", marked.indexOf("‸")] as const };
}

function offered(marked: string) {
  const { service, at } = open(marked);
  return service.complete(...at).items.map(({ label }) => label);
}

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

describe("completion in the language", () => {
  test.each([
    ["‸", ["tune", "gain", "if", "may"], ["scrap", "then", "kind"]],
    ["tu‸", ["tune"], ["strength"]],
    ["gain 2 ‸", ["scrap", "gear", "then"], ["tune", "into"]],
    ["gain 2 scrap ‸", ["then", "or"], ["gear", "to", "let"]],
    ["move this ‸", ["to"], ["into", "from"]],
    ["tune this ‸", ["by"], ["to"]],
    ["move ‸", ["this", "deck", "my"], ["tune"]],
    ["move this to my ‸", ["hand", "scrap"], ["deck", "strength"]],
    ["set ‸ of this", ["strength", "used"], ["hand", "round"]],
    ["if ‸", ["round", "might", "count", "not"], ["tune"]],
    ["if (count of every ‸", ["robot"], ["round"]],
    ["choose mark from deck then tune ‸", ["mark"], []],
    ["choose mark from deck by ‸", ["strongest"], ["mark"]],
    ["for each bot in deck, if ‸", ["bot"], []],
    ["for each bot in deck ‸", ["where"], ["bot"]],
    ['say "Now {‸}"', ["round"], ["tune"]],
    ['say "Now {ro‸"', ["round"], ["tune"]],
    ["|\n      let price be 2\n      gian scarp (\n      if ‸", ["price"], []],
    ["|\n      if round > 1\n        let price be 2\n      if ‸", ["round"], ["price"]],
    ['"gain 2 ‸"', ["scrap"], []],
  ])("%j", (effect, present, absent) => {
    const labels = offered(`${CARD}ability: ${effect}\n`);
    expect(labels).toEqual(expect.arrayContaining(present));
    expect(labels.filter((label) => absent.includes(label))).toEqual([]);
  });

  test("the fields of what is being filtered come before the game's names", () => {
    const labels = offered(`${CARD}ability: if any deck where ‸\n`);
    expect(labels.indexOf("strength")).toBeGreaterThanOrEqual(0);
    expect(labels.indexOf("strength")).toBeLessThan(labels.indexOf("round"));
  });

  test("criteria", () => {
    const list = "priorities:\n  weakest:\n    among: robot\n    by:\n      - ";
    expect(offered(`${list}‸`)).toEqual(expect.arrayContaining(["prefer", "lowest", "at random", "words"]));
    expect(offered(`${list}lowest ‸`)).toContain("strength");
    expect(offered(`${list}use ‸`)).toContain("strongest");
  });

  test("a placeholder knows its verb's parameters", () => {
    expect(
      offered("verbs:\n  wave:\n    takes: { flag_count: number }\n    does: stop\n    text: wave {‸}"),
    ).toContain("flag_count");
  });

  test("a purpose is one that is in use, and what is being typed is no suggestion", () => {
    const { service, at } = open("verbs:\n  a: choose x from deck as reward\n  b: choose x from deck as ‸");
    expect(service.complete(...at).items.map(({ label }) => label)).toEqual(["pay", "reward"]);
  });

  test("replaces what has been typed of the word, and says what each name is", () => {
    const { service, text, at } = open(`${CARD}ability: tu‸`);
    const { start, end, items } = service.complete(...at);
    expect(text.slice(start, end)).toBe("tu");
    expect(items.find(({ label }) => label === "tune")).toMatchObject({
      sort: "verb",
      detail: "tune ROBOT [by AMOUNT]",
      doc: expect.stringContaining("Makes a robot stronger."),
    });
  });
});

describe("completion in YAML", () => {
  test.each([
    ["‸", ["cards", "zones"], ["kind"]],
    [`${CARD}‸`, ["strength", "ability", "copies"], ["kind", "name", "gain"]],
    [`${CARD}str‸\n    used: true\n`, ["strength"], ["used"]],
    [`${CARD}str‸: 2\n`, ["strength"], []],
    ["cards:\n  sentry: { kind: robot, ‸ }", ["name", "strength"], ["kind"]],
    ["zones:\n  bin:\n    ‸", ["holds", "seen_by"], ["strength"]],
    ["decks:\n  mine:\n    name: Mine\n    cards:\n      hand:\n        ‸", ["guard"], []],
    [`${MOD}cards:\n  ‸`, ["guard"], []],
    [`${MOD}cards:\n  guard:\n    ‸`, ["strength", "name", "remove"], []],
    [`${MOD}priorities:\n  strongest:\n    by:\n      edit:\n        - ‸`, ["insert", "drop"], []],
    [
      `${MOD}priorities:\n  strongest:\n    by:\n      edit:\n        - { insert: "lowest ‸" }`,
      ["strength"],
      [],
    ],
  ])("%j", (text, present, absent) => {
    const labels = offered(text);
    expect(labels).toEqual(expect.arrayContaining(present));
    expect(labels.filter((label) => absent.includes(label))).toEqual([]);
  });

  test.each([
    ["cards:\n  sentry:\n    name: Sentry\n    kind: ‸", ["robot"]],
    [`${CARD}paint: ‸`, ["red", "green"]],
    [`${CARD}used: ‸`, ["true", "false"]],
    [`${CARD}cost: 1 scrap + 2 ‸`, ["scrap", "gear"]],
    [`${CARD}starts_in: ‸`, ["deck", "hand"]],
    ["zones:\n  bin: { holds: robot, seen_by: ‸ }", ["everyone", "owner", "nobody"]],
    [`${CARD}text: Plain ‸`, []],
    [`${CARD}strength: 2 # a ‸`, []],
  ])("%j offers exactly %j", (text, labels) => {
    expect(
      offered(text).filter(
        (label) => !["where", "is", "in", "not", "and", "or", "if", "supposing"].includes(label),
      ),
    ).toEqual(labels);
  });

  test("a key brings its colon unless it has one", () => {
    const inserted = (marked: string) => {
      const { service, at } = open(marked);
      return service.complete(...at).items.find(({ label }) => label === "strength")?.insert;
    };
    expect([inserted(`${CARD}str‸`), inserted(`${CARD}str‸: 2`)]).toEqual(["strength: ", "strength"]);
  });
});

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

describe("diagnostics", () => {
  test.each([
    ["ability: gain 2 scarp", "ability: gain 2 scrap"],
    ["ability: gain two scrap", "ability: gain 2 scrap"],
    ["ability: If used of this, stop", "ability: if used of this, stop"],
    ["ability: repaet 2 times, stop", "ability: repeat 2 times, stop"],
    ['ability: remove card("gaurd")', 'ability: remove card("guard")'],
    ["ability: gain scrap, then stop", "ability: gain scrap then stop"],
    ["ability: if round => 1, stop", "ability: if round >= 1, stop"],
    ["strenght: 2", "strength: 2"],
    ["paint: 'gren'", "paint: 'green'"],
  ])("the fix of %j", (wrong, right) => {
    const { service, text } = open(CARD + wrong);
    const { start, end, text: meant } = service.diagnostics().flatMap(({ fixes }) => fixes)[0]!;
    expect(text.slice(0, start) + meant + text.slice(end)).toBe(CARD + right);
  });

  test("offsets are those of the text as given", () => {
    const { service, text, at } = open(
      `\uFEFF# 🤖\n${CARD}ability: gain 2 scarp then tu‸ne this\n`.replaceAll("\n", "\r\n"),
    );
    expect(service.diagnostics().map(({ start, end }) => text.slice(start, end))).toEqual(["scarp"]);
    const { start, end } = service.hover(...at)!;
    expect(text.slice(start, end)).toBe("tune");
  });

  test("one file's errors take in the fixtures, scripts and rules that it uses, and no other file's faults", () => {
    const scenario = (condition: string) => `scenarios:\n  a: { steps: [{ expect: ${condition} }] }\n`;
    const files = {
      ...GAME,
      "scripts.yaml": "scripts:\n  crow: { kind: robot, ability: gain 1 scarp }\n",
      "scenarios/fixtures.yaml": "fixtures: { dummy: { script: crow, name: Dummy } }",
    };
    const service = new LanguageService();
    const marked = (text: string) => {
      service.update({ files: { ...files, "scenarios/a.yaml": text } });
      return service.errorsIn("scenarios/a.yaml").map(({ start, end }) => text.slice(start, end));
    };
    expect(marked(scenario("used of dumy"))).toEqual(["dumy"]);
    expect(marked(scenario("might"))).toEqual(["might"]);
    expect(marked(scenario("used of dummy or might = 0"))).toEqual([]);
    expect(service.errorsIn("scripts.yaml")).toMatchObject([{ code: "unknown-name" }]);
  });

  test.each([
    "cards: { guard: { ability: gain 2 oops } }",
    "priorities: { strongest: { by: [highest oops] } }",
    "verbs: { tune: { text: '{oops}' } }",
  ])("a mod's errors take in the entries that it changes: %s", (change) => {
    const { service, text } = open(MOD + change);
    expect(service.errorsIn("edited.yaml")).toMatchObject([{ start: text.indexOf("oops") }]);
  });

  test("follow each update, though what is unchanged is not parsed again", () => {
    const service = new LanguageService();
    const codesWith = (files: Record<string, string>, ...mods: string[]) => {
      service.update({
        files: { ...GAME, ...files },
        mods: mods.map((text) => ({ "mod.yaml": MOD + text })),
      });
      return service.diagnostics().map(({ code }) => code);
    };
    expect(codesWith({})).toEqual([]);
    expect(codesWith({ "base.yaml": BASE.replace("gear:", "cog:") })).toEqual(["unknown-name"]);
    expect(service.game()).toBeUndefined();
    expect(codesWith({}, "cards: { guard: { remove: true } }")).toEqual([]);
    expect(service.game()?.cards).toEqual([]);
    expect(codesWith({})).toEqual([]);
    expect(service.game()?.cards).toMatchObject([{ id: "guard" }]);
  });
});

test.for([
  "scenarios:\n  # The first.\n  opening:\n    steps: [turn: 1]\n",
  "scenarios:\n    opening:\n        steps: [turn: 1]\n",
  'scenarios:\n  other: { steps: [turn: 1] }\n  "opening": { steps: [turn: 1] }\n',
  "scenarios: { opening: { steps: [turn: 1] } }\n",
])("a keystroke in a mod still finds the scenario that it changes, in %j", (scenarios) => {
  const service = new LanguageService();
  service.update({
    files: { "g/game.yaml": "game: { name: G }\n", "g/scenarios/a.yaml": scenarios },
    mods: [{ "m.yaml": "mod: { name: M, for: g }\nscenarios:\n  opening: { about: Changed. }\n" }],
  });
  expect(service.errorsIn("m.yaml")).toEqual([]);
});
