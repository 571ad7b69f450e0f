import { checkOptions, FUNCTION } from "../engine/check-request.ts";
import type { Game } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { Comparer } from "./comparer.ts";
import { oldSeat, Versions } from "./duel.ts";
import { judge, type Comparison } from "./judge.ts";
import { planRun, RUN_SHAPES } from "./plan.ts";
import { runJob, type RunControls } from "./run-job.ts";
import { simulate } from "./simulate.ts";
import { Simulator } from "./simulator.ts";

const DEFAULT_GAMES = 1000;

/** For trying out seats before they are chosen. */
const TRIAL_GAMES = 50;
const TRIAL_DECISIONS = 4000;

export interface CompareOptions extends RunControls {
  /** Chosen to suit the change unless given. They are always rotated. */
  readonly seats?: readonly string[] | undefined;
  readonly decks?: readonly string[] | undefined;
  /** Pairs of games. */
  readonly games?: number | undefined;
  readonly seed?: number | undefined;
  readonly maxDecisions?: number | undefined;
}

/** Plays the same seeds under two versions of a game, and says what differs. It pauses often, to hear `signal`. */
export async function compare(before: Game, after: Game, options: CompareOptions = {}): Promise<Comparison> {
  const comparer = prepareComparison(before, after, options);
  return judge(comparer, await runJob(comparer, [0, comparer.plan.games], options));
}

/**
 * A change to automas reaches all of them alike, and so would move nobody's wins. There the first automa takes it
 * on alone, in a duel with the others as they were; failing that, it meets random bots. Any other change shows best
 * between equals: automas, which play better than random bots, unless they ignore the cards in question.
 */
export function prepareComparison(before: Game, after: Game, options: CompareOptions): Comparer {
  checkOptions(options, { ...RUN_SHAPES, onProgress: FUNCTION });
  const { seats: given, decks, games = DEFAULT_GAMES, seed, maxDecisions } = options;
  const { min, max } = after.players;
  const all = (seat: string): string[] =>
    Array<string>(decks?.length ?? Math.min(max, Math.max(min, 2))).fill(seat);
  const focus = changedCards(before, after);
  const suits = (seats: string[]): string[] | undefined =>
    finishes(before, seats, decks) && (focus.length === 0 || takesAny(after, seats, decks, focus))
      ? seats
      : undefined;
  const versions = new Versions(before, after);
  const isAboutAutomas = versions.differInAutomasAlone;
  const first = given ?? suits(all("automa"));
  const wantsDuel =
    isAboutAutomas && first && first.length > 1 && first.every((seat) => seat.startsWith("automa"));
  const duel = wantsDuel ? versions.duel() : undefined;
  const seats =
    given ?? (isAboutAutomas && !duel ? suits(all("random").with(0, "automa")) : first) ?? all("random");
  const plan = planRun(after, { seats, decks, games, seed, maxDecisions, rotate: true });
  try {
    planRun(before, plan);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const hint = "To try a new automa or deck, seat it against an old one in simulate, with --rotate.";
    throw new InputError(`Without the mod: ${error.message}\n${hint}`);
  }
  if (!duel) return new Comparer(before, after, { ...plan, focus });
  const rivals = before.stageFor(seats, decks).table.seating.automas.map((automa) => oldSeat(automa!));
  return new Comparer(before, duel, { ...plan, duel: rivals.with(0, seats[0]!) });
}

/** Some automas are made to meet only people: they are refused together, or never end a game. */
function finishes(game: Game, seats: readonly string[], decks: CompareOptions["decks"]): boolean {
  try {
    return simulate(game, { seats, decks, games: 1, seed: 0, maxDecisions: TRIAL_DECISIONS }).finished === 1;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function takesAny(
  game: Game,
  seats: readonly string[],
  decks: CompareOptions["decks"],
  focus: readonly string[],
): boolean {
  const plan = planRun(game, {
    seats,
    decks,
    games: TRIAL_GAMES,
    seed: 0,
    maxDecisions: TRIAL_DECISIONS,
    report: true,
  });
  const simulator = new Simulator(game, { ...plan, focus: [] });
  for (let i = 0; i < TRIAL_GAMES; i++) {
    const { cards } = simulator.play(i, i + 1);
    if (focus.some((id) => cards[id]?.taken)) return true;
  }
  return false;
}

/** The ids of the cards and spots that are new, or printed differently. */
function changedCards(before: Game, after: Game): string[] {
  const printings = ({ cards, rules }: Game): Map<string, string> =>
    new Map(
      cards.map((card) => [card.id, JSON.stringify([card, rules.vocabulary.cards.get(card.id)!.copies])]),
    );
  const old = printings(before);
  return [...printings(after)].filter(([id, printing]) => printing !== old.get(id)).map(([id]) => id);
}
