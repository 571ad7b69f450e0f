import { createRequire } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientGame, serverGame } from "../../src/boardgame-io.ts";
import { loadGame, RandomBot } from "../../src/node.ts";

// boardgame.io's entry points are folders, which `import` cannot name.
const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

async function connect(name: string, playerIDs: (string | undefined)[], options = {}) {
  const game = await loadGame(name);
  const server = Server({ games: [serverGame(game, options)], origins: false });
  const running = await server.run({ port: { port: 0, host: "127.0.0.1" } });
  const clients = playerIDs.map((playerID) => {
    const multiplayer = SocketIO({ server: `127.0.0.1:${running.appServer.address().port}` });
    const numPlayers = playerIDs.filter(Boolean).length;
    const client = Client({ game: clientGame(game.id), multiplayer, matchID: "m", playerID, numPlayers });
    client.start();
    client.received = [];
    client.transport.socket.onAny((...message: unknown[]) => client.received.push(JSON.stringify(message)));
    return client;
  });
  onTestFinished(() => (clients.forEach((client) => client.stop()), server.kill(running)));
  const reach = (stateID: number) =>
    vi.waitFor(() => clients.forEach((client) => expect(client.getState()?._stateID).toBe(stateID)), {
      interval: 2,
      timeout: 20_000,
    });
  await reach(0);
  clients[0].moves.begin();
  await reach(1);
  return { game, clients, reach, stored: () => server.db.fetch("m", { state: true }).state.G };
}

test.for(["automatown", "doomtown"])("no client of %s receives a secret or the seed", async (name) => {
  const { game, clients, reach, stored } = await connect(name, ["0", "1", undefined]);
  const { seed } = stored();
  const mirror = game.start({ players: 2, seed });
  const bot = new RandomBot(1);
  const known = ["", "", ""];
  const learn = () => {
    for (const seat of [0, 1]) {
      const pending = mirror.pending?.player === seat ? mirror.pending : null;
      const expected = { hasBegun: true, view: mirror.view(seat), log: mirror.log(seat), pending };
      expect(clients[seat].getState().G).toEqual(expected);
      known[seat] += JSON.stringify(expected);
    }
  };
  for (let stateID = 2; mirror.pending && stateID < 40; stateID++) {
    learn();
    const { player, choices } = mirror.pending;
    const { id } = choices[bot.pick(choices.length)]!;
    mirror.choose(id);
    clients[player].moves.choose(id);
    await reach(stateID);
  }
  learn();
  for (const [seat, client] of clients.entries()) {
    // A client that joins late is sent the initial state and the whole log.
    const before = client.received.length;
    client.transport.requestSync();
    await vi.waitFor(() => expect(client.received.slice(before).join()).toContain("initialState"));
    const received = client.received.join();
    const unseen = game.cards.filter(({ id }) => !known[seat]!.includes(id));
    expect(unseen.length).toBeGreaterThan(3);
    expect(unseen.filter(({ id }) => received.includes(id))).toEqual([]);
    expect(received).not.toContain(`${seed}`);
    const others = client.getState().log.filter(({ action }: any) => action.payload.playerID !== `${seat}`);
    expect(new Set(others.map(({ action }: any) => action.payload.args))).toEqual(new Set([null]));
  }
});

test("moves out of turn, illegal moves and a second begin change nothing", async () => {
  const { clients, reach, stored } = await connect("connect-four", ["0", "1"]);
  const { seed } = stored();
  const { choices } = clients[0].getState().G.pending;
  clients[1].moves.choose(choices[0].id);
  clients[1].moves.begin();
  clients[0].moves.choose("nonsense");
  clients[0].moves.choose({ id: 1 });
  clients[0].moves.choose(choices[1].id);
  await reach(2);
  expect(stored()).toEqual({ seed, choices: [choices[1].id] });
});

test("a client plays a bot to the end", async () => {
  const { clients, reach } = await connect("connect-four", ["0"], { bots: ["random"] });
  for (let stateID = 2; !clients[0].getState().ctx.gameover; stateID++) {
    clients[0].moves.choose(clients[0].getState().G.pending.choices[0].id);
    await reach(stateID);
  }
  expect(clients[0].getState().ctx.gameover).toEqual(clients[0].getState().G.view.result);
});
