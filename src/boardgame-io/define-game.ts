import type { Game, LongFormMove, MoveFn } from "boardgame.io";

/** What a server's and a client's definitions share. */
export function defineGame<State>(
  name: string,
  moves: Record<"begin" | "choose", MoveFn<State>>,
): Game<State> {
  // Whose turn it is may be a secret, so everyone is always active, and `noLimit` keeps moves from being counted.
  const onServer = (move: MoveFn<State>): LongFormMove<State> => ({ move, client: false, noLimit: true });
  return {
    name,
    moves: { begin: onServer(moves.begin), choose: onServer(moves.choose) },
    turn: { activePlayers: { all: "playing" } },
    disableUndo: true,
  };
}
