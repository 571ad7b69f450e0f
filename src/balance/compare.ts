import type { Game } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { FaultList } from "../pipeline/fault-list.ts";
import { mergeFiles } from "../pipeline/merge/merge-files.ts";
import type { Node } from "../pipeline/read/node.ts";
import { Comparer } from "./comparer.ts";
import { judge, type Comparison } from "./judge.ts";
import { planRun } from "./plan.ts";
import { runJob, type RunControls } from "./run-job.ts";

export const DEFAULT_GAMES = 1000;

/** The sections in which automas are written. */
const AUTOMA_SECTIONS = ["automas", "priorities", "procedures", "tables", "expressions"];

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

export function prepareComparison(before: Game, after: Game, options: CompareOptions): Comparer {
  const { decks, games = DEFAULT_GAMES, seed, maxDecisions } = options;
  const focus = changedCards(before, after);
  const seats = options.seats ?? defaultSeats(before, after, focus.length > 0, decks);
  const plan = planRun(after, { seats, decks, games, seed, maxDecisions, rotate: true });
  try {
    planRun(before, plan);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const hint = "To try a new automa or deck, seat it against an old one in simulate, with --rotate.";
    throw new InputError(`Without the mod: ${error.message}\n${hint}`);
  }
  return new Comparer(before, after, { ...plan, focus });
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

/**
 * A change to an automa reaches all automas alike, so it shows only against another bot. Any other change shows
 * best between equals, and automas make better use of cards than random bots do.
 */
function defaultSeats(before: Game, after: Game, changesCards: boolean, decks?: readonly string[]): string[] {
  const { min, max } = after.players;
  const players = decks?.length ?? Math.min(max, Math.max(min, 2));
  const all = (seat: string): string[] => Array<string>(players).fill(seat);
  const canSit = (seats: string[]): boolean =>
    [before, after].every((game) => {
      try {
        return Boolean(game.stageFor(seats, decks));
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    });
  const isAboutAutoma = !changesCards && changesAutoma(before, after);
  const wanted = isAboutAutoma ? all("random").with(0, "automa") : all("automa");
  return canSit(wanted) ? wanted : all("random");
}

function changesAutoma(...games: readonly Game[]): boolean {
  const [old, changed] = games.map(({ rules: { sources } }) =>
    JSON.stringify(
      [sources.files, ...sources.mods].flatMap((files) => {
        const content = mergeFiles(files, new FaultList());
        return AUTOMA_SECTIONS.flatMap((section) => content.members(section).map(textsOf));
      }),
    ),
  );
  return old !== changed;
}

function textsOf(node: Node): unknown {
  return [node.id, node.isScalar ? node.text : [...(node.list ?? node.map!.values())].map(textsOf)];
}
