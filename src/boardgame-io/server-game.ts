import type { Game as BoardgameIoGame } from "boardgame.io";
import QuickLRU from "quick-lru";
import { botChoice, ContentError, InputError } from "../index.ts";
import type { Game, Match, Pending, View } from "../index.ts";
import { defineGame } from "./define-game.ts";

/** What a client gets as `G`. A spectator gets no view, log or choice. */
export interface ClientState {
  readonly hasBegun: boolean;
  readonly view: View | null;
  readonly log: readonly string[];
  /** Only for the player who must choose. */
  readonly pending: Pending | null;
}

export interface HostedGame {
  readonly game: Game;
  /** Seats after those of the clients, such as `["automa:easy"]`. */
  readonly bots?: readonly string[] | undefined;
  readonly decks?: readonly string[] | undefined;
  /** Told of a rule that fails in play. The move is refused, and the match stays as it was. */
  readonly onFault?: ((error: ContentError) => void) | undefined;
}

/** The server's `G`. boardgame.io sends every client the initial state unfiltered, so the seed comes only with `begin`. */
interface ServerState {
  readonly seed: number | null;
  readonly choices: readonly string[];
}

const INVALID_MOVE = "INVALID_MOVE";
const MATCHES_KEPT_READY = 200;

/** The definition for a boardgame.io `Server`. */
export function serverGame({
  game,
  bots = [],
  decks,
  onFault = console.error,
}: HostedGame): BoardgameIoGame<ServerState> {
  const ready = new QuickLRU<number, Match>({ maxSize: MATCHES_KEPT_READY });
  const start = (clients: number, seed: number): Match =>
    game.start({ seats: [...Array<string>(clients).fill("human"), ...bots], decks, seed });
  const matchOf = ({ seed, choices }: ServerState, clients: number): Match => {
    const match = ready.get(seed!) ?? start(clients, seed!);
    const { history } = match;
    let shared = 0;
    while (shared < history.length && history[shared] === choices[shared]) shared++;
    for (let i = history.length; i > shared; i--) match.undo();
    for (const id of choices.slice(shared)) match.choose(id);
    ready.set(seed!, match);
    return match;
  };
  const advanced = (change: () => Match): ServerState | typeof INVALID_MOVE => {
    try {
      const match = change();
      for (let id = botChoice(match); id !== undefined; id = botChoice(match)) match.choose(id);
      return { seed: match.seed, choices: match.history };
    } catch (error) {
      if (error instanceof ContentError) onFault(error);
      else if (!(error instanceof InputError)) throw error;
      return INVALID_MOVE;
    }
  };
  return {
    ...defineGame<ServerState>(game.id, {
      begin: ({ G, ctx }) =>
        G.seed === null
          ? advanced(() => matchOf({ ...G, seed: secretSeed() }, ctx.numPlayers))
          : INVALID_MOVE,
      choose: ({ G, ctx, playerID }, id: unknown) => {
        const match = G.seed === null ? undefined : matchOf(G, ctx.numPlayers);
        if (!match?.pending || `${match.pending.player}` !== playerID || typeof id !== "string")
          return INVALID_MOVE;
        return advanced(() => {
          match.choose(id);
          return match;
        });
      },
    }),
    minPlayers: Math.max(1, game.players.min - bots.length),
    maxPlayers: game.players.max - bots.length,
    setup: () => ({ seed: null, choices: [] }),
    validateSetupData: (_, clients) => {
      if (clients > game.players.max) return `${game.name} is for at most ${game.players.max} players.`;
      try {
        return void start(clients, 0);
      } catch (error) {
        return (error as Error).message;
      }
    },
    endIf: ({ G, ctx }) => (G.seed === null ? undefined : (matchOf(G, ctx.numPlayers).result ?? undefined)),
    playerView: ({ G, ctx, playerID }): ClientState => {
      const seat = ctx.playOrder.indexOf(playerID!);
      if (G.seed === null || seat < 0)
        return { hasBegun: G.seed !== null, view: null, log: [], pending: null };
      const match = matchOf(G, ctx.numPlayers);
      const pending = match.pending?.player === seat ? match.pending : null;
      return { hasBegun: true, view: match.view(seat), log: match.log(seat), pending };
    },
  };
}

/** A player who could guess the seed would know every shuffle. */
function secretSeed(): number {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0]! >> 11n);
}
