import type { Comparer, Measure, PairedSums, PairedTally } from "./comparer.ts";
import { interval, percent, points, pointsOfWinRate, signed, whole } from "./figures.ts";
import { botNames } from "./plan.ts";
import { around, pValue, significant, type Estimate } from "./statistics.ts";
import { DEAD, DOMINANT, worthOf } from "./summarise-cards.ts";
import type { Failure, Tally } from "./tally.ts";

export interface Comparison {
  readonly game: string;
  /** Pairs of games played. */
  readonly games: number;
  readonly seed: number;
  readonly seats: readonly string[];
  /** A card is too strong, a seat or a bot fares differently beyond chance, or the change brings errors. */
  readonly flagged: boolean;
  /** Plain sentences, the weightiest first. */
  readonly verdict: readonly string[];
  readonly measures: readonly Difference[];
  /** Those that the change adds or alters. */
  readonly cards: readonly CardChange[];
  readonly before: Endings;
  readonly after: Endings;
}

export interface Difference {
  /** A seat's or a bot's win rate, a bot's lead in score, or a game's number of choices. */
  readonly sort: Measure["sort"];
  readonly name: string;
  readonly before: number;
  readonly after: number;
  readonly difference: Estimate;
  readonly significant: boolean;
}

export interface CardChange {
  readonly id: string;
  readonly name: string;
  readonly isNew: boolean;
  readonly offered: number;
  readonly taken: number;
  /** Its worth in win rate, as in a report; null with too little evidence. */
  readonly before: Estimate | null;
  readonly after: Estimate | null;
  readonly tooStrong: boolean;
  /** A new card's worth, or the change in an old one's, is beyond chance. */
  readonly significant: boolean;
}

interface MeasureTest {
  readonly p: number;
  readonly difference: Omit<Difference, "significant">;
}

interface CardTest {
  readonly p: number;
  readonly card: Omit<CardChange, "tooStrong" | "significant">;
}

interface Endings {
  readonly finished: number;
  readonly capped: number;
  readonly errors: number;
  readonly failures: readonly Failure[];
}

/** Nearly any change moves the length a little, which harms no balance. So it is told when beyond doubt, and never flagged. */
const LENGTH_ALARMS = 0.001;

const CARDS_TOLD = 5;
const ONE_SIDED = 0.98;

const NAMES: Record<Measure["sort"], (of: string) => string> = {
  bot: (of) => `Win rate of ${of}`,
  lead: (of) => `Lead in score of ${of}`,
  seat: (of) => `Win rate of seat ${of}`,
  length: () => "Choices in a game",
};

/** All of a comparison's tests are one family, so a change that does nothing is flagged about once in twenty. */
export function judge(comparer: Comparer, tally: PairedTally): Comparison {
  const { plan, games: versions } = comparer;
  const { games } = tally.after;
  const measureTests = comparer.measures.map((measure, i) => testMeasure(measure, tally.measures[i]!, games));
  const cardTests = (plan.focus ?? []).map((id) => testCard(id, comparer, tally));
  const isLength = ({ difference }: MeasureTest): boolean => difference.sort === "length";
  const standing = significant<{ p: number }>([
    ...measureTests.filter((test) => !isLength(test)),
    ...cardTests.filter(({ card }) => card.after),
  ]);
  const measures = measureTests.map((test) => ({
    ...test.difference,
    significant: isLength(test) ? test.p < LENGTH_ALARMS : standing.has(test),
  }));
  const told = (isAboutLength: boolean): string[] =>
    measures.flatMap((each, i) =>
      each.significant && (each.sort === "length") === isAboutLength
        ? describeDifference(each, comparer.measures[i]!.of)
        : [],
    );
  const cards = cardTests
    .map((test) => {
      const { before, after } = test.card;
      const tooStrong = standing.has(test) && after!.value > Math.max(DOMINANT, before?.value ?? 0);
      return { ...test.card, tooStrong, significant: standing.has(test) };
    })
    .sort((a, b) => +b.tooStrong - +a.tooStrong || +b.significant - +a.significant);
  const [before, after] = [endingsOf(tally.before), endingsOf(tally.after)];
  const alarms = [
    ...(after.errors > 0 && before.errors === 0
      ? [`With the mod, ${whole(after.errors)} of the games hit an error.`]
      : []),
    ...cards.filter(({ tooStrong }) => tooStrong).map(describeCard),
    ...told(false),
  ];
  const isSame = tally.measures.every(({ squares }) => squares === 0n);
  const others = cards.filter(({ tooStrong }) => !tooStrong);
  return {
    game: versions[1].name,
    games,
    seed: plan.seed,
    seats: botNames(plan),
    flagged: alarms.length > 0,
    verdict: [
      ...alarms,
      ...(others.length > CARDS_TOLD
        ? [
            `Of ${whole(others.length)} new or changed cards not found too strong, ${whole(others.filter((card) => card.after).length)} were met often enough to measure.`,
          ]
        : others.map(describeCard)),
      ...(alarms.length > 0
        ? []
        : [
            isSame
              ? "Every game went the same with and without the mod. Does it bear on these seats and levels?"
              : describeCalm(measures.find(({ sort }) => sort === "bot" || sort === "seat")!),
          ]),
      ...told(true),
    ],
    measures,
    cards,
    before,
    after,
  };
}

function endingsOf({ games, finished, errors, failures }: Tally): Endings {
  return { finished, capped: games - finished - errors, errors, failures };
}

function testMeasure({ sort, of, unit }: Measure, sums: PairedSums, games: number): MeasureTest {
  const [sum, squares] = [Number(sums.after - sums.before), Number(sums.squares)];
  const mean = (total: number | bigint): number => Number(total) / unit / Math.max(1, games);
  const error =
    games > 1 ? mean(Math.sqrt((Math.max(0, squares - sum ** 2 / games) * games) / (games - 1))) : 0;
  const [before, after] = [mean(sums.before), mean(sums.after)];
  return {
    p: pValue(sum, squares),
    difference: { sort, name: NAMES[sort](of), before, after, difference: around(mean(sum), error) },
  };
}

function testCard(id: string, { games: [old, changed] }: Comparer, tally: PairedTally): CardTest {
  const [{ worth: before, error: oldError }, { worth: after, error, p }] = [
    worthOf(tally.before.cards[id]),
    worthOf(tally.after.cards[id]),
  ];
  const { offered = 0, taken = 0 } = tally.after.cards[id] ?? {};
  const { name } = changed.rules.vocabulary.cards.get(id)!;
  return {
    // Shared seeds make the two estimates agree more than independent ones would, so this errs towards silence.
    p: before && after ? pValue(after.value - before.value, error ** 2 + oldError ** 2) : p,
    card: { id, name, isNew: !old.rules.vocabulary.cards.has(id), offered, taken, before, after },
  };
}

function describeCard({
  name,
  offered,
  taken,
  before,
  after,
  tooStrong,
  significant: stands,
}: CardChange): string {
  const use = `taken in ${whole(taken)} of ${whole(offered)} offers`;
  if (!after)
    return offered === 0
      ? `${name} was never dealt or offered, so it was not measured.`
      : `${name} was ${use}, too few to measure its worth.`;
  const worth = `worth ${pointsOfWinRate(after)}${before ? `, against ${points(before.value)} before` : ""}`;
  if (tooStrong) return `${name} is ${after.low > DOMINANT ? "" : "probably "}too strong: it is ${worth}.`;
  if (before && stands)
    return `${name} is ${after.value > before.value ? "stronger" : "weaker"}: it is ${worth}.`;
  if (before && after.low > DOMINANT) return `${name} is about as strong as it was: it is ${worth}.`;
  if (after.high > DOMINANT) return `${name} needs more games for a verdict: it is ${worth}.`;
  return `${name} is within bounds: it is ${worth}${taken < DEAD * offered ? `, and was ${use}` : ""}.`;
}

function describeDifference({ sort, before, after, difference }: Difference, of: string): string {
  const rises = after > before;
  const rates = `from ${percent(before)} to ${percent(after)}, ${pointsOfWinRate(difference)}`;
  const amounts = `from ${before.toFixed(1)} to ${after.toFixed(1)}, ${signed(difference.value)} (${interval(difference, signed)})`;
  const plays = `The mod makes ${of} ${rises ? "better" : "worse"}`;
  return {
    bot: `${plays}: its wins go ${rates}.`,
    lead: `${plays} on score: its lead goes ${amounts}.`,
    seat: `The mod ${rises ? "favours" : "hurts"} seat ${of}: its wins go ${rates}.`,
    length: `The mod makes games ${rises ? "longer" : "shorter"}: their choices go ${amounts}.`,
  }[sort];
}

function describeCalm({ sort, name, before, after, difference }: Difference): string {
  if (sort === "bot" && Math.min(before, after) > ONE_SIDED)
    return `${name} is ${percent(before)} without the mod and ${percent(after)} with it, so these seats can show little. Seat a stronger rival, such as search.`;
  return `No seat or bot fares differently beyond chance. ${name} moves by ${points(difference.value)} points (${interval(difference, points)}).`;
}
