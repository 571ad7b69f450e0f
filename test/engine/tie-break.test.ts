import fc from "fast-check";
import { expect, test } from "vitest";
import { compileGame, type TieBreak } from "../../src/index.ts";
import { runs } from "../properties/runs.ts";
import { yaml } from "../pipeline/support.ts";

const HERD = yaml`
  game: { name: Herd }
  enums: { coat: [black, brown, white] }
  options: { greedy: { description: Age first., default: false } }
  automas:
    drover:
      name: Drover
      levels: [easy, hard]
      guide: { turn: Its turn }
  kinds:
    automa:
      fields: { pen: { type: number, default: 1 } }
    game:
      fields: { price: number }
    cow:
      fields: { weight: { type: number, min: 0 }, age: number, stall: number, horned: flag, coat: coat }
      derived: { worth: weight * 2 }
  procedures:
    turn:
      steps:
        - does: choose face from numbers(1, 1000) at random then set my pen to face
        - say: It goes to pen {my pen}.
  priorities:
    pick:
      among: cow
      by:
        - only age < 9
        - prefer horned and weight > 2
        - avoid coat is white or age = 0
        - if greedy, highest age
        - prefer coat is black, coat is brown
        - second highest weight
      then: last_resort
    last_resort:
      among: cow
      by: [lowest weight + age, alphabetically by name]
    horns_first:
      among: cow
      by: [prefer horned and weight > 2, highest weight, lowest age]
    by_level:
      among: cow
      by: ["if my level is hard, highest weight", scan stall from my pen]
    by_eye:
      among: cow
      by:
        - { rule: highest weight * price, words: The dearest }
        - { rule: highest worth, words: The best for its size }
        - words: The prettiest
    worded:
      among: cow
      by:
        - { rule: avoid horned, words: A hornless one }
        - { rule: highest weight, words: The greatest weight }
        - { rule: alphabetically by name, words: "Bess, then Daisy" }
        - { rule: alphabetically by name, words: First in the alphabet }
    young_only:
      among: cow
      by: [highest weight, only age < 3]
    either:
      among: cow
      by: [use horned_only otherwise use last_resort]
    horned_only:
      among: cow
      by: [only horned, highest age]
    by_ratio:
      among: cow
      by: [highest weight / age]
    by_lot:
      by: [at random]
`;
const game = compileGame({ "herd.yaml": HERD });
const companion = (automa = "easy") => game.companion({ automa, seed: 1 });
const asks = ({ state: { question } }: TieBreak) =>
  question && [question.field?.id ?? question.criterion, question.asked];

test("it asks for one field at a time, only of those still in question, and never twice", () => {
  const tie = companion().breakTie("horns_first", 4);
  expect(asks(tie)).toEqual(["horned", [0, 1, 2, 3]]);
  tie.give([true, false, true, true]);
  expect(asks(tie)).toEqual(["weight", [0, 2, 3]]);
  tie.give([5, 3, 5]);
  expect(asks(tie)).toEqual(["age", [0, 3]]);
  tie.give([4, 2]);
  expect(tie.state).toEqual({
    question: null,
    left: [3],
    trace: [
      { criterion: "Prefer horned and weight > 2", kept: [0, 2, 3] },
      { criterion: "Highest weight", kept: [0, 3] },
      { criterion: "Lowest age", kept: [3] },
    ],
  });
});

test("a criterion that nobody meets keeps all, and it stops once one is left", () => {
  const tie = companion().breakTie("horns_first", 3);
  tie.give([true, false, false]);
  tie.give([1]);
  expect(asks(tie)).toEqual(["weight", [1, 2]]);
  tie.give([7, 6]);
  expect(tie.state).toMatchObject({ question: null, left: [1] });
});

test("the last one left must still pass an `only`", () => {
  const tie = companion().breakTie("young_only", 2);
  tie.give([1, 2]);
  expect(tie.state.question).toMatchObject({ isStrict: true, asked: [1] });
  tie.give([5]);
  expect(tie.state).toMatchObject({ question: null, left: [] });
});

test("it uses the level and the counters that the app tracks", () => {
  expect(asks(companion("hard").breakTie("by_level", 2))).toEqual(["weight", [0, 1]]);
  const easy = companion();
  easy.correct("pen", 4);
  const tie = easy.breakTie("by_level", 3);
  expect(asks(tie)).toEqual(["stall", [0, 1, 2]]);
  tie.give([3, 6, 5]);
  expect(tie.state.left).toEqual([2]);
});

test("for words, and for what needs the table, it asks who meets the criterion", () => {
  const priced = compileGame({ "herd.yaml": `${HERD}\nverbs: { haggle: increase price }` });
  const tie = priced.companion().breakTie("by_eye", 3);
  expect(asks(tie)).toEqual(["The dearest", [0, 1, 2]]);
  tie.keep([2, 1]);
  expect(asks(tie)).toEqual(["The best for its size", [1, 2]]);
  tie.keep([]);
  expect(asks(tie)).toEqual(["The prettiest", [1, 2]]);
  tie.keep([1, 2]);
  expect(tie.state).toMatchObject({ question: null, left: [1, 2] });
});

test("an author's words are asked in place of a flag, but not of a number that they name", () => {
  const tie = companion().breakTie("worded", 3);
  expect(asks(tie)).toEqual(["A hornless one", [0, 1, 2]]);
  tie.keep([0, 2]);
  expect(asks(tie)).toEqual(["weight", [0, 2]]);
  tie.give([1, 1]);
  expect(asks(tie)).toEqual(["Bess, then Daisy", [0, 2]]);
  tie.keep([]);
  expect(asks(tie)).toEqual(["name", [0, 2]]);
});

test("a person may name the winners in place of giving a field, and may go back", () => {
  const tie = companion().breakTie("horns_first", 3);
  tie.keep([0, 1]);
  expect(asks(tie)).toEqual(["weight", [0, 1]]);
  expect([tie.back(), tie.back()]).toEqual([true, false]);
  expect(asks(tie)).toEqual(["horned", [0, 1, 2]]);
});

test("a list that leaves nobody gives way to the one after `otherwise`", () => {
  const tie = companion().breakTie("either", 2);
  tie.give([false, false]);
  expect(asks(tie)).toEqual(["weight", [0, 1]]);
});

test("a bad answer is refused and changes nothing", () => {
  const tie = companion().breakTie("by_ratio", 2);
  expect(() => tie.give([1])).toThrow("needs 2 values");
  expect(() => tie.give([1, -1])).toThrow('"weight" must be at least 0.');
  expect(() => tie.give([1, 1.5])).toThrow("a whole number");
  expect(() => tie.keep([2])).toThrow("not in the running");
  tie.give([4, 4]);
  expect(() => tie.give([0, 1])).toThrow(/zero/);
  expect(asks(tie)).toEqual(["age", [0, 1]]);
  expect(() => companion().breakTie("by_ratio", 27)).toThrow("1 to 26");
  expect(() => companion().breakTie("by_ration", 2)).toThrow('Did you mean "by_ratio"?');
});

test("a draw by lot can fall on anyone, and leaves the automa's own draws alone", () => {
  const [used, untouched] = [companion(), companion()];
  const picks = Array.from({ length: 40 }, (_, seed) => used.breakTie("by_lot", 3, seed).state.left.join());
  expect(new Set(picks)).toEqual(new Set(["0", "1", "2"]));
  for (const each of [used, untouched]) each.answer("turn");
  expect(used.prompt).toEqual(untouched.prompt);
});

test("true answers lead to the pick that the whole list makes", () => {
  const cow = fc.record({
    name: fc.constantFrom("Ada", "Émile", "bess", "Zed"),
    weight: fc.integer({ min: 0, max: 4 }),
    age: fc.constantFrom(0, 1, 2, 9),
    horned: fc.boolean(),
    coat: fc.constantFrom("black", "brown", "white"),
  });
  const guide = companion();
  const property = fc.property(
    fc.constantFrom("pick", "either", "young_only"),
    fc.array(cow, { minLength: 1, maxLength: 6 }),
    (list, cows) => {
      const tie = guide.breakTie(list, cows.length);
      for (let question; (question = tie.state.question);)
        tie.give(question.asked.map((i) => cows[i][question.field.id]));
      const { pick } = game.decide(
        list,
        cows.map((each, i) => ({ ...each, id: `${i}` })),
      );
      expect(tie.state.left[0]?.toString() ?? null).toBe(pick);
    },
  );
  fc.assert(property, runs(300));
});
