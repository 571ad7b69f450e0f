import type { Criterion } from "../../dsl/model/automa.ts";
import type { Vocabulary } from "../../dsl/model/vocabulary.ts";
import type { Result } from "../engine/run/stage.ts";
import { RANDOM_WORDS, randomBelow, seedRandom } from "../engine/state/random.ts";
import { shareOf, type Playout } from "./playout.ts";
import { count, FIXED_POINT, newCardTally, WHOLE_WIN, type CardTally, type Tally } from "./tally.ts";
import { Watcher } from "./watcher.ts";
import { withholding } from "./withhold.ts";

/** Unrelated to the shuffles and the bots of a game with the same seed. */
const EXPERIMENT_STREAM = 101;

/** The chance that a shuffled card is withheld. More would be more precise, but less like the real game. */
const WITHHELD = 1 / 6;

/** So few cards can each have a replay whenever they are picked. */
const FEW_CARDS = 4;

/** Replays for each game, if every seat picks every card that can have one; and the most often that a pick gets one. */
const REPLAYS = 2;
const MAX_REPLAY_CHANCE = 0.15;

export function criteriaOf({ priorities }: Vocabulary): Map<Criterion, string> {
  return new Map(
    [...priorities.values()].flatMap(({ id, ranking }) =>
      (ranking?.criteria ?? []).map((criterion, i) => [criterion, `${id} ${i + 1}`] as const),
    ),
  );
}

/**
 * Measures what cards are worth from chance alone, in three ways that docs/balance.md explains. Where chance gave
 * a seat a card with probability p, (got it - p) × (how the seat did) averages p(1 - p) × the card's worth,
 * whoever was leading. A replay without the card gives the difference itself.
 */
export class CardStudy {
  private readonly playout: Playout;
  private readonly watcher: Watcher;
  private readonly criteria: ReadonlyMap<Criterion, string>;
  private readonly words = new Int32Array(RANDOM_WORDS);
  /** By card: whether its worth is wanted, and the evidence of the game under way. */
  private readonly measured: readonly boolean[];
  private readonly gains: Float64Array;
  private readonly weights: Float64Array;
  private readonly isFew: boolean;
  /** In the last real game: the first picks that a replay could withhold, and whether any were of shuffled cards. */
  private readonly picks = new Map<number, readonly [seat: number, card: number]>();
  private pickedShuffled = false;
  private unshuffled = 0;

  constructor(playout: Playout, focus: readonly string[] | undefined) {
    const { machine, table } = playout.stage;
    const wanted = focus && new Set(focus);
    this.playout = playout;
    this.watcher = new Watcher(machine);
    this.criteria = criteriaOf(table.rules.vocabulary);
    this.measured = this.watcher.cards.map(({ id }) => wanted?.has(id) ?? true);
    this.gains = new Float64Array(this.measured.length);
    this.weights = new Float64Array(this.measured.length);
    this.isFew = focus !== undefined && focus.length <= FEW_CARDS;
  }

  /** Plays a game as it would go unwatched, and counts what was offered, taken and decided. */
  playReal(seed: number, tally: Tally): Result | undefined {
    const { watcher, picks } = this;
    picks.clear();
    this.pickedShuffled = false;
    this.unshuffled = 0;
    watcher.onCriterion = (criterion, decided) => {
      count(tally.applied, this.criteria.get(criterion)!);
      if (decided) count(tally.decided, this.criteria.get(criterion)!);
    };
    const result = this.play(seed, (seat, card) => {
      if (!this.measured[card]) return false;
      // Counted before any pick, so that how the game goes cannot sway which picks are replayed.
      this.unshuffled ||= this.measured.filter(
        (isMeasured, each) => isMeasured && !watcher.shuffled[each],
      ).length;
      if (this.isFew || !watcher.shuffled[card]) picks.set(watcher.placeOf(seat, card), [seat, card]);
      else this.pickedShuffled = true;
      return false;
    });
    watcher.onCriterion = undefined;
    this.countOffers(tally);
    return result;
  }

  /** Weighs the deals of the game that `playReal` just played, then plays it again with cards withheld. */
  experiment(seed: number, real: Result | undefined, tally: Tally): void {
    const { gains, weights } = this;
    seedRandom(this.words, 0, seed, EXPERIMENT_STREAM);
    this.weighDeals(real);
    if (this.pickedShuffled) this.withholdAtRandom(seed);
    this.replayPicks(seed, real);
    for (const [card, weight] of weights.entries()) {
      if (weight === 0) continue;
      const [sums, gain] = [this.tallyOf(card, tally), gains[card]!];
      sums.gain += fixed(gain);
      sums.weight += fixed(weight);
      sums.gainSquared += fixed(gain * gain);
      sums.weightSquared += fixed(weight * weight);
      sums.product += fixed(gain * weight);
    }
    gains.fill(0);
    weights.fill(0);
  }

  private countOffers(tally: Tally): void {
    const { cards, offered, shuffled, happenings } = this.watcher;
    for (let place = 0; place < offered.length; place++)
      if (offered[place]) this.tallyOf(place % cards.length, tally).choosable++;
    for (const { sort, seat, card } of happenings)
      if (sort === "take") this.tallyOf(card, tally).taken++;
      else offered[this.watcher.placeOf(seat, card)] = 1;
    for (let place = 0; place < offered.length; place++)
      if (offered[place]) this.tallyOf(place % cards.length, tally).offered++;
    for (let card = 0; card < cards.length; card++) if (shuffled[card]) this.tallyOf(card, tally).shuffled++;
  }

  private weighDeals(result: Result | undefined): void {
    const copies = new Int32Array(this.measured.length);
    for (const happening of this.watcher.happenings) {
      if (happening.sort !== "deal") continue;
      const { seat, card: dealt, pool } = happening;
      const edge = this.edgeOf(result, seat);
      for (const card of pool) copies[card]!++;
      for (const card of pool) {
        if (copies[card] !== 0) this.weigh(card, card === dealt, copies[card]! / pool.length, edge);
        copies[card] = 0;
      }
    }
  }

  private withholdAtRandom(seed: number): void {
    const { watcher } = this;
    const draws = new Map<number, { seat: number; card: number; isWithheld: boolean }>();
    const result = this.play(seed, (seat, card) => {
      if (!this.measured[card] || !watcher.shuffled[card]) return false;
      const place = watcher.placeOf(seat, card);
      if (!draws.has(place)) draws.set(place, { seat, card, isWithheld: this.happens(WITHHELD) });
      return draws.get(place)!.isWithheld;
    });
    for (const { seat, card, isWithheld } of draws.values())
      this.weigh(card, !isWithheld, 1 - WITHHELD, this.edgeOf(result, seat));
  }

  /** A card that is never shuffled may be one that the game cannot do without, so it is withheld alone. */
  private replayPicks(seed: number, real: Result | undefined): void {
    const seats = this.playout.seats.length;
    const chance = this.isFew ? 1 : Math.min(MAX_REPLAY_CHANCE, REPLAYS / (seats * this.unshuffled));
    for (const [seat, card] of this.picks.values()) {
      if (!this.happens(chance)) continue;
      const replay = this.play(seed, (picker, picked) => picker === seat && picked === card);
      this.gains[card]! += (shareOf(real, seat) - shareOf(replay, seat)) / WHOLE_WIN;
      this.weights[card]!++;
    }
  }

  private weigh(card: number, gotIt: boolean, chance: number, edge: number): void {
    if (!this.measured[card]) return;
    this.gains[card]! += (+gotIt - chance) * edge;
    this.weights[card]! += chance * (1 - chance);
  }

  /** A seat's part of the win, less an equal part. */
  private edgeOf(result: Result | undefined, seat: number): number {
    const seats = this.playout.seats.length;
    return shareOf(result, seat) / WHOLE_WIN - 1 / Math.max(2, seats);
  }

  private happens(chance: number): boolean {
    return randomBelow(this.words, 0, FIXED_POINT) < chance * FIXED_POINT;
  }

  private play(seed: number, withholds: (seat: number, card: number) => boolean): Result | undefined {
    const { playout, watcher } = this;
    const { machine } = playout.stage;
    watcher.reset();
    machine.recorder = watcher;
    try {
      return playout.play(seed, withholding(machine, watcher, withholds));
    } finally {
      machine.recorder = undefined;
    }
  }

  private tallyOf(card: number, { cards }: Tally): CardTally {
    return (cards[this.watcher.cards[card]!.id] ??= newCardTally());
  }
}

/** Adding 0 turns -0, which JSON would lose, into 0. */
function fixed(value: number): number {
  return Math.round(value * FIXED_POINT) + 0;
}
