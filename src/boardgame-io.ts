import type { Game } from "boardgame.io";
import type { Server as BoardgameIoServer } from "boardgame.io/dist/types/packages/server.js";
import { blurMoveTimes } from "./boardgame-io/blur-move-times.ts";
import { defineGame } from "./boardgame-io/define-game.ts";
import { guardSocket, type Socket } from "./boardgame-io/guard-socket.ts";
import { serverGame, type HostedGame } from "./boardgame-io/server-game.ts";

export type { ClientState, HostedGame } from "./boardgame-io/server-game.ts";

type ServerFunction = typeof BoardgameIoServer;

export interface ServerOptions extends Omit<Parameters<ServerFunction>[0], "games"> {
  readonly games: readonly HostedGame[];
}

/**
 * boardgame.io's own server for these games, with a guard on each connection. Its `Server` is passed in, since
 * browsers load this module too.
 */
export function createServer(Server: ServerFunction, options: ServerOptions): ReturnType<ServerFunction> {
  const server = Server({ ...options, games: options.games.map(serverGame) });
  blurMoveTimes(server.db);
  const { _io: io } = server.app as unknown as {
    _io: { of(name: string): { on(event: "connection", listener: (socket: Socket) => void): void } };
  };
  for (const { game } of options.games) io.of(game.id).on("connection", guardSocket);
  return server;
}

/** The definition for a boardgame.io `Client`, which needs none of the game's content. */
export function clientGame(id: string): Game {
  const move = (): void => undefined;
  return defineGame(id, { begin: move, choose: move });
}
