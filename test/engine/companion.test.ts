import { describe, expect, test } from "vitest";
import { compileGame, InputError, type Companion, type CompanionOptions } from "../../src/index.ts";
import { yaml } from "../pipeline/support.ts";

const CROW = yaml`
  game: { name: Crow }
  enums: { side: [left, right] }
  automas:
    crow:
      name: The Crow
      levels: [easy, hard]
      guide: { turn: Its turn, tally: Tally, draw: Draw a card, roll: Roll }
  kinds:
    automa:
      fields: { points: number, rolled: number, tired: flag, leaning: side }
    order: { starts_in: deck }
  zones:
    deck: { per: automa, holds: order, seen_by: nobody, refills_from: played }
    played: { per: automa, holds: order }
  cards:
    ant: { kind: order, name: Ant }
    bee: { kind: order, name: Bee }
    cat: { kind: order, name: Cat }
  tables:
    reward: { by: my level, values: { easy: 1, hard: 3 } }
  procedures:
    turn:
      order: first possible
      steps:
        - say: It takes a card worth {reward}.
          lists: card
          ask: Was there one?
          then: increase my points by reward
      otherwise: { say: It passes., then: set my tired to true }
    tally:
      steps:
        - { ask: How many goods?, expects: number, then: increase my points by answer }
        - { ask: Which way?, expects: side, then: set my leaning to answer }
    draw:
      steps:
        - does: deal 1 from my deck to my played
        - say: It plays {last of my played}.
    roll:
      steps:
        - does: choose face from numbers(1, 6) at random then set my rolled to face
  priorities:
    card:
      by: [words: The most points]
      then: last_resort
    last_resort:
      by: [words: The leftmost]
`;
const game = compileGame({ "crow.yaml": CROW });

function after(answers: (string | number | boolean)[], options: CompanionOptions = {}) {
  const companion = game.companion({ seed: 1, ...options });
  for (const answer of answers) companion.answer(answer);
  return companion;
}

const ids = ({ prompt }: Companion) => prompt.choices.map(({ id }) => id);
const played = ({ state }: Companion) =>
  state.zones.find(({ id }) => id === "played")!.cards.map(({ name }) => name);
const everything = ({ prompt, state, log, physicalDraws }: Companion) => ({
  prompt,
  state,
  log,
  physicalDraws,
});

describe("prompts", () => {
  test("open with the guide", () => {
    const { name, level, prompt } = after([]);
    expect([name, level, prompt.sort]).toEqual(["The Crow", "easy", "menu"]);
    expect(prompt.choices.map(({ label }) => label)).toEqual(["Its turn", "Tally", "Draw a card", "Roll"]);
  });

  test("show a step's instruction, question and lists, with chained ones written out", () => {
    expect(after(["turn"], { automa: "hard" }).prompt).toMatchObject({
      sort: "yes or no",
      instruction: "It takes a card worth 3.",
      question: "Was there one?",
      lists: [{ id: "card", criteria: ["The most points", "The leftmost"] }],
    });
  });

  test("take yes as done, and no as not possible", () => {
    expect(after(["turn", true], { automa: "automa:crow:hard" }).state.fields["points"]).toBe(3);
    expect(after(["turn", false]).prompt).toMatchObject({ sort: "done", instruction: "It passes." });
    expect(after(["turn", "no", "done"]).state.fields).toMatchObject({ points: 0, tired: true });
  });

  test("take a number from 0 to 20, or a member of an enum", () => {
    expect(after(["tally"]).prompt.sort).toBe("number");
    expect(ids(after(["tally"]))).toHaveLength(21);
    expect(after(["tally", 0]).prompt.sort).toBe("one of");
    expect(after(["tally", 20, "right"]).state.fields).toMatchObject({ points: 20, leaning: "right" });
  });

  test("note what the app did since the last answer, and the log keeps it all", () => {
    const companion = after(["draw"]);
    const [card] = played(companion);
    expect(companion.prompt.instruction).toBe(`It plays ${card}.`);
    expect(companion.prompt.notes.join()).toContain(card);
    companion.answer("done");
    expect(companion.prompt.notes.join()).not.toContain(card);
    expect(companion.log.join()).toContain(card);
  });

  test("never show the deck", () => {
    expect(JSON.stringify(everything(after([])))).not.toMatch(/Ant|Bee|Cat/);
  });

  test("leave every list at hand", () => {
    expect(after([]).lists.map(({ id }) => id)).toEqual(["card", "last_resort"]);
  });
});

describe("a bad answer changes nothing", () => {
  test.for<[string[], string | number | boolean]>([
    [[], "tunr"],
    [[], true],
    [[], "points=3"],
    [["turn"], 1],
    [["turn"], ""],
    [["tally"], 21],
    [["tally"], -1],
    [["tally"], 1.5],
    [["tally", "2"], "up"],
  ])("after %j, %j", ([answers, bad]) => {
    const companion = after(answers);
    expect(() => companion.answer(bad)).toThrow(InputError);
    expect(everything(companion)).toEqual(everything(after(answers)));
    expect(companion.save()).toBe(after(answers).save());
  });
});

describe("back", () => {
  test("takes back one answer at a time, to the start", () => {
    const answers = ["turn", true, "draw", "done", "roll", "tally", 4];
    const companion = after(answers);
    while (answers.pop() !== undefined) {
      expect(companion.back()).toBe(true);
      expect(everything(companion)).toEqual(everything(after(answers)));
    }
    expect(companion.back()).toBe(false);
  });

  test("gives no second try at a roll", () => {
    const companion = after(["roll"]);
    for (let i = 0; i < 5; i++) {
      companion.back();
      companion.answer("roll");
      expect(companion.state).toEqual(after(["roll"]).state);
    }
  });
});

describe("correct", () => {
  test("sets numbers, flags and members of enums, and keeps the question", () => {
    const companion = after(["turn"]);
    companion.correct("points", 7);
    companion.correct("tired", true);
    companion.correct("leaning", "right");
    expect(companion.prompt.question).toBe("Was there one?");
    companion.answer(true);
    expect(companion.state.fields).toMatchObject({ points: 8, tired: true, leaning: "right" });
  });

  test("outlasts a step that was not possible", () => {
    const companion = after(["turn"]);
    companion.correct("points", 7);
    companion.answer(false);
    expect(companion.state.fields["points"]).toBe(7);
  });

  test("can be taken back", () => {
    const companion = after(["turn"]);
    companion.correct("points", 7);
    companion.back();
    expect(everything(companion)).toEqual(everything(after(["turn"])));
  });

  test.for<[string, string | number, RegExp]>([
    ["pionts", 1, /Did you mean "points"/],
    ["points", "many", /number/],
    ["points", 1.5, /number/],
    ["points", 2 ** 31, /number/],
    ["leaning", "up", /left/],
    ["deck", 1, /no counter/],
  ])("refuses %s = %s", ([field, value, message]) => {
    const companion = after(["turn"]);
    expect(() => companion.correct(field, value)).toThrow(message);
    expect(everything(companion)).toEqual(everything(after(["turn"])));
  });
});

describe("real cards and dice", () => {
  const cardsOffered = ({ prompt }: Companion) =>
    prompt.choices
      .map(({ label }) => label)
      .join()
      .match(/Ant|Bee|Cat/g);

  test("physical draws ask what came up, among the cards that are left", () => {
    const companion = after(["draw", "bee", "done", "draw"], { physicalDraws: true });
    expect(companion.prompt.sort).toBe("draw");
    expect(cardsOffered(companion)).toEqual(["Ant", "Cat"]);
    expect(() => companion.answer("bee")).toThrow(InputError);
    companion.answer("cat");
    expect(played(companion)).toEqual(["Bee", "Cat"]);
  });

  test("physical rolls too", () => {
    const companion = after(["roll"], { physicalDraws: true });
    expect(() => companion.answer(7)).toThrow(InputError);
    companion.answer(6);
    expect(companion.state.fields["rolled"]).toBe(6);
  });

  test("a rolled text with an equals sign is no correction", () => {
    const rolling = CROW.replace("choose face from numbers(1, 6) at random then set my rolled to face", () =>
      JSON.stringify('choose face from ["points=9", "x"] at random then increase my rolled'),
    );
    const companion = compileGame({ "crow.yaml": rolling }).companion({ physicalDraws: true });
    for (const answer of ["roll", "points=9"]) companion.answer(answer);
    expect(companion.state.fields).toMatchObject({ points: 0, rolled: 1 });
  });

  test("switching them off makes the waiting draw", () => {
    const companion = after(["draw"], { physicalDraws: true });
    companion.physicalDraws = false;
    expect(played(companion)).toHaveLength(1);
  });

  test("redraw goes back to the last draw, and the app then draws for itself again", () => {
    const companion = after(["draw", "done", "turn"]);
    expect(companion.redraw()).toBe(true);
    expect(cardsOffered(companion)).toEqual(["Ant", "Bee", "Cat"]);
    companion.answer("cat");
    expect(companion.prompt.instruction).toBe("It plays Cat.");
    companion.answer("done");
    companion.answer("draw");
    expect(played(companion)).toHaveLength(2);
  });

  test("redraw does nothing before any draw", () => {
    const companion = after(["turn"]);
    expect(companion.redraw()).toBe(false);
    expect(everything(companion)).toEqual(everything(after(["turn"])));
  });
});

describe("a save", () => {
  test.for([false, true])("resumes in mid-step, with physical draws %s", (physicalDraws) => {
    const companion = after(["draw"], { automa: "hard", physicalDraws });
    companion.correct("points", 5);
    const restored = game.restoreCompanion(companion.save());
    expect(everything(restored)).toEqual(everything(companion));
    expect([restored.level, restored.back(), restored.state.fields["points"]]).toEqual(["hard", true, 0]);
  });

  test("keeps the luck to come", () => {
    const companion = after(["roll"]);
    const restored = game.restoreCompanion(companion.save());
    for (const answer of ["draw", "done", "roll", "draw"])
      for (const each of [companion, restored]) each.answer(answer);
    expect(everything(restored)).toEqual(everything(companion));
  });

  test("keeps its rules after the content has changed", () => {
    const changed = compileGame({ "crow.yaml": CROW.replace("easy: 1", "easy: 9") });
    const restored = changed.restoreCompanion(after(["turn"]).save());
    restored.answer(true);
    expect(restored.state.fields["points"]).toBe(1);
  });

  test("is refused if it is damaged, or opened as a match", () => {
    const save = after(["turn", true]).save();
    expect(() => game.restoreCompanion(save.slice(0, -9))).toThrow(InputError);
    expect(() => game.restoreCompanion(save.replace('"yes"', '"maybe"'))).toThrow(/damaged/);
    expect(() => game.restore(save)).toThrow(/companion's save/);
  });
});

test("two companions of one game keep apart", () => {
  const [first, second] = [after(["turn"]), after(["tally"])];
  first.answer(true);
  second.answer(5);
  expect([first.state.fields["points"], second.state.fields["points"]]).toEqual([1, 5]);
});

test("an unknown level, and a match of a game with no play, are refused", () => {
  expect(() => game.companion({ automa: "hrad" })).toThrow(/called "hrad". Did you mean "hard"/);
  expect(() => game.companion({ automa: "zed" })).toThrow(
    "Valid here: crow, easy, crow:easy, hard, crow:hard.",
  );
  expect(() => game.start({ seats: ["human", "automa"] })).toThrow(/only as a companion/);
});
