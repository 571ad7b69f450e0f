import type { CredentialedActionShape, State, SyncInfo } from "boardgame.io";
import type { ClientState } from "./server-game.ts";

/** As much of a socket.io socket as is needed here. */
export interface Socket {
  use(middleware: (packet: unknown[], next: () => void) => void): unknown;
  emit(event: string, ...args: unknown[]): boolean;
}

type Update = [
  event: "update",
  action: CredentialedActionShape.Any | null,
  stateID: number | undefined,
  matchID: string,
  playerID: string,
];

/**
 * Stands between boardgame.io and one client, in both directions.
 *
 * boardgame.io carries out whatever a seated client sends: a move in another seat's name, an event that the
 * game has switched off, or a whole new state. And its log, its count of states and its broadcast after each
 * move all tell who chose and how often, which is a secret during `secretly`.
 */
export function guardSocket(socket: Socket): void {
  /** The match's latest state, by the server's count and by this client's own. */
  let [trueID, shownID] = [-1, -1];
  let shown = "";

  socket.use((packet, next) => {
    if (packet[0] !== "update") return next();
    const [, action, stateID, , playerID] = packet as Update;
    if (action?.type !== "MAKE_MOVE" || action.payload?.playerID !== playerID || stateID !== shownID) return;
    packet[2] = trueID;
    next();
  });

  const show = (state: State<ClientState>): State<ClientState> => {
    shown = JSON.stringify(state.G);
    return { ...state, _stateID: ++shownID };
  };
  const emit = socket.emit.bind(socket);
  socket.emit = (event, ...args) => {
    const [matchID, content] = args;
    if (event === "sync") {
      const info = content as SyncInfo;
      trueID = info.state._stateID;
      return emit(event, matchID, { ...info, state: show(info.state), log: [] });
    }
    if (event !== "update") return emit(event, ...args);
    const state = content as State<ClientState>;
    if (state._stateID <= trueID) return true;
    trueID = state._stateID;
    // A player who must choose again hears so, even if all looks the same.
    const isNews = state.G.pending !== null || JSON.stringify(state.G) !== shown;
    return isNews ? emit(event, matchID, show(state), []) : true;
  };
}
