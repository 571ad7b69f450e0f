import type { Stage } from "../engine/run/stage.ts";
import { criteriaOf } from "./card-study.ts";
import { around, leastError, proportion, pValue, significant, type Estimate } from "./statistics.ts";
import { FIXED_POINT, newCardTally, type CardTally, type Tally } from "./tally.ts";

/** A card is dominant if it is worth more win rate than this, and dead if taken in less than this of its offers. */
export const DOMINANT = 0.1;
export const DEAD = 0.02;

/** With less, chance alone would often make a card look dead, or its interval too narrow. */
const LEAST_OFFERS = 100;
const LEAST_WEIGHT = 10;

/** What a report needs to know of a game, so that shards can be merged without it. */
export interface Subject {
  readonly name: string;
  readonly cards: readonly { readonly id: string; readonly name: string; readonly kind: string }[];
  readonly criteria: readonly { readonly key: string; readonly rule: string }[];
}

/** In the order of the report. An essential card is a dominant one that is never shuffled. */
const FLAGS = ["dominant", "dead", "unplayed", "essential"] as const;

export interface CardRecord {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly flag: (typeof FLAGS)[number] | null;
  /** Each seat counts once in each game. Null for a kind of card that nobody ever chooses. */
  readonly offered: number | null;
  readonly taken: number | null;
  readonly takeRate: Estimate | null;
  /** The win rate that it adds for a player who gets it; null with too little evidence. */
  readonly worth: Estimate | null;
  /** Its worth is not 0, allowing for the number of cards tested. */
  readonly significant: boolean;
}

export interface CriterionRecord {
  readonly list: string;
  /** From 1. */
  readonly position: number;
  readonly rule: string;
  /** How often it had candidates to choose among. */
  readonly applied: number;
}

export function subjectOf(stages: readonly Stage[], isReport: boolean): Subject {
  const { vocabulary } = stages[0]!.table.rules;
  if (!isReport) return { name: vocabulary.gameName, cards: [], criteria: [] };
  const entries = new Set(stages.flatMap(({ table }) => table.things.map(({ entry }) => entry)));
  return {
    name: vocabulary.gameName,
    cards: [...entries].flatMap(({ id, name, kind }) =>
      kind.role === "card" ? { id, name, kind: kind.id } : [],
    ),
    // A list that is chained to answers for its own criteria.
    criteria: [...criteriaOf(vocabulary)].flatMap(([{ rule, test }, key]) =>
      test.sort === "use" ? [] : { key, rule },
    ),
  };
}

/** A card's worth, and the chance of so much evidence if it had none. Games are the independent units. */
export function worthOf(sums: CardTally | undefined): { worth: Estimate | null; error: number; p: number } {
  if (!sums || sums.weight < LEAST_WEIGHT * FIXED_POINT) return { worth: null, error: Infinity, p: 1 };
  const { gain, weight, gainSquared, weightSquared, product } = sums;
  const value = gain / weight;
  const residue = Math.max(0, gainSquared - 2 * value * product + value ** 2 * weightSquared);
  const games = weight ** 2 / (weightSquared * FIXED_POINT);
  const error = Math.max(Math.sqrt(residue * FIXED_POINT) / weight, leastError(games));
  const { low, high } = around(value, error);
  return {
    worth: { value: possible(value), low: possible(low), high: possible(high) },
    error,
    p: pValue(gain, gainSquared * FIXED_POINT),
  };
}

/** No card adds or costs more than a whole win, though an estimate from few games may. */
function possible(worth: number): number {
  return Math.min(1, Math.max(-1, worth));
}

export function summariseCards({ cards }: Subject, tally: Tally): CardRecord[] {
  const tests = cards.map((card) => ({ card, ...worthOf(tally.cards[card.id]) }));
  const standing = significant(tests.filter(({ worth }) => worth));
  const chosenKinds = new Set(cards.filter(({ id }) => tally.cards[id]?.choosable).map(({ kind }) => kind));
  const records = tests.flatMap((test): CardRecord[] => {
    const { card, worth } = test;
    const { offered, taken, choosable, shuffled } = tally.cards[card.id] ?? newCardTally();
    const isChosen = chosenKinds.has(card.kind);
    if (!isChosen && !worth) return [];
    const applies = {
      dominant: standing.has(test) && worth!.value > DOMINANT && shuffled > 0,
      // One that is dealt but never an option may do its work from the hand.
      dead: choosable > 0 && offered >= LEAST_OFFERS && taken < DEAD * offered,
      unplayed: isChosen && taken === 0,
      essential: standing.has(test) && worth!.value > DOMINANT,
    };
    return [
      {
        ...card,
        flag: FLAGS.find((flag) => applies[flag]) ?? null,
        offered: isChosen ? offered : null,
        taken: isChosen ? taken : null,
        takeRate: isChosen && offered > 0 ? proportion(taken, offered) : null,
        worth,
        significant: standing.has(test),
      },
    ];
  });
  const rank = ({ flag, significant: stands }: CardRecord): number =>
    flag ? FLAGS.indexOf(flag) : FLAGS.length + +!stands;
  const size = ({ worth }: CardRecord): number => (worth ? Math.abs(worth.value) : -1);
  return records.sort((a, b) => rank(a) - rank(b) || size(b) - size(a));
}

/** The criteria that never put a candidate out, in the lists that were used. */
export function summariseCriteria({ criteria }: Subject, { applied, decided }: Tally): CriterionRecord[] {
  const used = new Set(Object.keys(applied).map((key) => key.split(" ")[0]));
  return criteria.flatMap(({ key, rule }) => {
    const [list, position] = key.split(" ") as [string, string];
    return used.has(list) && !decided[key]
      ? { list, position: Number(position), rule, applied: applied[key] ?? 0 }
      : [];
  });
}
