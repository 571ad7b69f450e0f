import Papa from "papaparse";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { reportCsv } from "../../src/balance/report-csv.ts";
import { reportPage } from "../../src/balance/report-page.ts";
import { proportion, pValue, significant } from "../../src/balance/statistics.ts";
import { compileGame, loadGame, simulate, type Game } from "../../src/node.ts";
import { AUTOMA, CROWN, fair, MINE, RANDOM, SHUFFLED_BOARD, TROPHY } from "./support.ts";

const run = (game: Game, games: number, seats = RANDOM, seed = 1) =>
  simulate(game, { seats, games, seed, report: true });
const cardsOf = (...args: Parameters<typeof run>) =>
  Object.fromEntries(run(...args).report!.cards.map((card) => [card.id, card]));

describe("a card's worth", () => {
  // Five points on a d20 against a d20 win 1 - 15² / 2 / 20² of the time, with ties split.
  const FIVE_POINTS = 1 - 15 ** 2 / 2 / 20 ** 2 - 0.5;

  test("comes from the deal, for a card that is dealt", () => {
    // Without the Crown, the first seat's rival gets it 1 time in 7, and the second seat's never.
    const [first, second] = [(1 / 8) * (7 / 8), (7 / 8) * (1 / 7) * (6 / 7)];
    const { report } = run(fair(CROWN), 20_000);
    expect(report!.cards[0]).toMatchObject({ id: "crown", flag: "dominant" });
    expect(report!.cards[0]!.worth!.value).toBeCloseTo(
      (first * (4 / 7) + second / 2) / (first + second),
      1.4,
    );
  });

  test.for([
    ["in every game", [], "essential"],
    ["shuffled", [SHUFFLED_BOARD], "dominant"],
  ] as const)("comes from withholding, for a spot that is %s", ([, mods, flag]) => {
    const { mine } = cardsOf(fair(MINE, ...mods), 30_000);
    expect(mine!.flag).toBe(flag);
    expect(mine!.worth!.value).toBeCloseTo(FIVE_POINTS, 1.3);
  });

  test.for([[[]], [[SHUFFLED_BOARD]]])(
    "is nothing for what only leaders get, but does nothing (%j)",
    ([mods]) => {
      const { trophy, ribbon } = cardsOf(fair(TROPHY, ...mods), 30_000);
      for (const card of [trophy!, ribbon!]) {
        expect(card).toMatchObject({ flag: null, significant: false });
        expect(Math.abs(card.worth!.value)).toBeLessThan(0.03);
      }
    },
  );

  test("is nothing for one of two alike, of which a seat must take one before it can use it", () => {
    const game = compileGame({
      "game.yaml": `
game:
  name: Gems
  players: 2
  setup: shuffle row
  play: |
    as first of players
      take_gem
      wear
    as last of players, win
kinds: { gem: { starts_in: row } }
zones: { row: { holds: gem }, hand: { per: player, holds: gem } }
verbs:
  take_gem: |
    choose gem from row
    move gem to my hand
  wear: put_on or give_up
actions:
  put_on: { for: gem in my hand, does: win }
  give_up: { does: stop }
automas: { keen: { name: Keen } }
cards: { ruby: { kind: gem, name: Ruby }, opal: { kind: gem, name: Opal } }
`,
    });
    const { ruby, opal } = cardsOf(game, 30_000, ["automa", "automa"]);
    for (const gem of [ruby!, opal!]) expect(Math.abs(gem.worth?.value ?? 0)).toBeLessThan(0.05);
  });

  test("has an interval that holds the truth about 95% of the time", () => {
    const game = fair(MINE, SHUFFLED_BOARD);
    const estimates = Array.from({ length: 200 }, (_, seed) => cardsOf(game, 400, RANDOM, seed).mine!.worth!);
    const held = estimates.filter(({ low, high }) => low < FIVE_POINTS && FIVE_POINTS < high).length;
    expect(held).toBeGreaterThan(180);
    expect(held).toBeLessThan(199);
  });

  test("is seldom flagged among 40 cards that do nothing", () => {
    const blanks = Array.from({ length: 40 }, (_, i) => `blank_${i}: { kind: card, name: Blank ${i} }`);
    const game = fair(`cards: { ${blanks.join(", ")} }`);
    const alarms = Array.from({ length: 60 }, (_, seed) => run(game, 600, RANDOM, seed).report!.cards).filter(
      (cards) => cards.some((card) => card.significant),
    );
    // Uncorrected, 1 - 0.95^40 of the runs would raise one, which is 52 of these.
    expect(alarms.length).toBeLessThan(9);
  });
});

describe("offers", () => {
  const pile = (play: string, more = "") =>
    compileGame({
      "game.yaml": `
game: { name: Pile, play: ${JSON.stringify(`as each of players, ${play}`)} }
kinds: { card: { fields: { hits: number } } }
zones:
  row: { holds: card }
  deck: { holds: card, refills_from: waste }
  waste: { holds: card }
  hand: { per: player, holds: card }
verbs:
  toss: { takes: { card: card }, does: move card to waste }
  round: |
    choose card from row
    increase hits of card
${more}
cards:
  left: { kind: card, name: Left, starts_in: row }
  right: { kind: card, name: Right, starts_in: row }
  held: { kind: card, name: Held, starts_in: hand, copies: 2 }
`,
    });

  test("count once for a seat in a game, however long a card lies there", () => {
    expect(cardsOf(pile("repeat 30 times, round"), 10).left).toMatchObject({ offered: 20, taken: 20 });
  });

  test.for([
    ["playing a card", "choose card from my hand then increase hits of card then toss card", 20],
    ["discarding it", "choose card from my hand then toss card", 0],
    ["aiming at a rival's", "choose card from hand of next of me then increase hits of card", 0],
  ] as const)("tell apart %s", ([, effect, count]) => {
    const { held } = cardsOf(pile("round then act", `  act: ${effect}`), 10);
    expect(held).toMatchObject({ offered: count, taken: count });
  });

  test("leave out a pick that a try takes back", () => {
    const game = pile("attempt", "  attempt: |\n    try\n      round\n      require hits of left > 5");
    expect(cardsOf(game, 10).left).toMatchObject({ offered: 20, taken: 0 });
  });

  test("show an automa's dead spots, and its criteria that never decide", () => {
    const { report } = run(fair(AUTOMA, "spots: { moon: { name: Moon, price: 99 } }"), 100, [
      "automa",
      "automa",
    ]);
    const flags = Object.fromEntries(report!.cards.map(({ id, flag }) => [id, flag]));
    expect(flags).toMatchObject({ bench: "dead", lawn: "dead", moon: "unplayed" });
    expect(report!.neverPlayed.toSorted()).toEqual(["bench", "lawn", "moon"]);
    expect(report!.neverDecide).toEqual([
      { list: "best_spot", position: 2, rule: "lowest price", applied: 0 },
    ]);
  });
});

test.for(["automatown", "manhattan-project"])("watching %s changes none of its games", async (name) => {
  const [game, seats] = [await loadGame(name), ["automa", "random"]];
  const { report, ...watched } = run(game, 6, seats);
  expect(watched).toEqual(simulate(game, { seats, games: 6, seed: 1 }));
  expect(report!.length!.mean * 6).toBeCloseTo(watched.choices, -2);
});

test("rotation tells a bot's edge from a seat's", () => {
  const game = fair(AUTOMA, "spots: { mine: { points: 100 } }");
  const { seats, bots } = simulate(game, { seats: ["automa", "random"], games: 4000, seed: 1, rotate: true });
  // The random bot finds the Mine 1 time in 3, and then has an even chance.
  expect(bots[0]!.winRate.value).toBeCloseTo(5 / 6, 1.4);
  expect(seats.map(({ unfair }) => unfair)).toEqual([false, false]);
});

test("a seat with a head start is unfair", () => {
  const game = fair("game: { setup: 'shuffle deck then as first of players, gain 5 point' }");
  expect(simulate(game, { seats: RANDOM, games: 500, seed: 1 }).seats.map(({ unfair }) => unfair)).toEqual([
    true,
    true,
  ]);
});

test("the statistics agree with published values", () => {
  // Newcombe (1998), table II.
  expect(proportion(81, 263)).toMatchObject({
    low: expect.closeTo(0.2553, 4),
    high: expect.closeTo(0.3662, 4),
  });
  expect(pValue(2.5758, 1)).toBeCloseTo(0.01, 5);
  // Against 0.05 / 4, / 3 and / 2 in turn, the third fails, and with it the fourth.
  expect([...significant([{ p: 0.04 }, { p: 0.01 }, { p: 0.03 }, { p: 0.016 }])]).toEqual([
    { p: 0.01 },
    { p: 0.016 },
  ]);
});

describe("a name from content stays text", () => {
  const NAME = '=1+1\n</title></svg><img src=x>&lt;"';
  const quoted = JSON.stringify(NAME);
  const simulation = () =>
    run(
      fair(
        `game: { id: fair, name: ${quoted} }\nspots: { bench: { name: ${quoted} }, lawn: { name: <img src=x> } }`,
      ),
      500,
    );

  test("in CSV", () => {
    const result = simulation();
    const { data } = Papa.parse<Record<string, string>>(reportCsv(result, result.report!), { header: true });
    expect(data.find(({ id }) => id === "bench")).toMatchObject({ name: `'${NAME}`, out_of: "1000" });
  });

  test("in the page", async () => {
    const result = simulation();
    const page = await reportPage(result, result.report!);
    const { document } = parseHTML(page);
    expect(page).not.toContain("<img");
    expect(document.querySelector("h1")!.textContent).toBe(NAME);
    expect(document.querySelectorAll("svg").length).toBe(5);
  });
});
