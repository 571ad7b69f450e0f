import { createRequire } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientGame, createServer } from "../../src/boardgame-io.ts";
import { compileGame, loadGame, RandomBot, type Game } from "../../src/node.ts";
import { yaml } from "../pipeline/support.ts";

// boardgame.io's entry points are folders, which `import` cannot name.
const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const soon = (check: () => unknown) => vi.waitFor(check, { interval: 2, timeout: 20_000 });

async function connect(game: Game, playerIDs: (string | undefined)[], options = {}) {
  const server = createServer(Server, { games: [{ game, ...options }], origins: false });
  const running = await server.run({ port: { port: 0, host: "127.0.0.1" } });
  const address = `127.0.0.1:${running.appServer.address().port}`;
  const clients = playerIDs.map((playerID) => {
    const multiplayer = SocketIO({ server: address });
    const numPlayers = playerIDs.filter(Boolean).length;
    const client = Client({ game: clientGame(game.id), multiplayer, matchID: "m", playerID, numPlayers });
    client.start();
    client.received = [];
    client.transport.socket.onAny((...message: unknown[]) => client.received.push(JSON.stringify(message)));
    return client;
  });
  onTestFinished(() => (clients.forEach((client) => client.stop()), server.kill(running)));
  /** Makes a move, and waits for the client to hear what came of it. */
  const move = async (client: any, name: string, id?: string) => {
    const before = client.getState()._stateID;
    client.moves[name](id);
    await soon(() => expect(client.getState()._stateID).toBeGreaterThan(before));
  };
  await soon(() => clients.forEach((client) => expect(client.getState()).not.toBeNull()));
  await move(clients[0], "begin");
  await soon(() => clients.forEach((client) => expect(client.getState().G.hasBegun).toBe(true)));
  const lobby = async () => (await fetch(`http://${address}/games/${game.id}/m`)).json();
  return { clients, move, lobby, stored: () => server.db.fetch("m", { state: true }).state };
}

/** Asks for all that a client that joins late is sent. */
async function synchronise(client: any) {
  const before = client.received.length;
  client.transport.requestSync();
  await soon(() => expect(client.received.slice(before).join()).toContain("initialState"));
}

test.for(["automatown", "doomtown"])("no client of %s receives a secret or the seed", async (name) => {
  const game = await loadGame(name);
  const { clients, move, stored } = await connect(game, ["0", "1", undefined]);
  const { seed } = stored().G;
  const mirror = game.start({ players: 2, seed });
  const bot = new RandomBot(1);
  const known = ["", "", ""];
  const learn = async () => {
    for (const seat of [0, 1]) {
      const pending = mirror.pending?.player === seat ? mirror.pending : null;
      const expected = { hasBegun: true, view: mirror.view(seat), log: mirror.log(seat), pending };
      await soon(() => expect(clients[seat].getState().G).toEqual(expected));
      known[seat] += JSON.stringify(expected);
    }
  };
  while (mirror.pending && mirror.history.length < 40) {
    await learn();
    const { player, choices } = mirror.pending;
    const { id } = choices[bot.pick(choices.length)]!;
    mirror.choose(id);
    await move(clients[player], "choose", id);
  }
  await learn();
  for (const [seat, client] of clients.entries()) {
    await synchronise(client);
    const received = client.received.join();
    const unseen = game.cards.filter(({ id }) => !known[seat]!.includes(id));
    expect(unseen.length).toBeGreaterThan(3);
    expect(unseen.filter(({ id }) => received.includes(id))).toEqual([]);
    expect(received).not.toContain(`${seed}`);
  }
});

const BIDDING = yaml`
  game:
    name: Bidding
    play: secretly as each of players, may repeat, gain 1 bid
  resources: { bid: }
`;

test("a rival receives the same, however many choices were made in secret", async () => {
  const heardAfter = async (raises: number) => {
    const { clients, move } = await connect(compileGame({ "game.yaml": BIDDING }), ["0", "1"]);
    for (const id of [...Array(raises).fill("yes"), "no"]) await move(clients[0], "choose", id);
    await synchronise(clients[1]);
    expect(clients[1].getState().G.pending).not.toBeNull();
    // The rest depends on who connected first, or holds boardgame.io's own seed.
    return clients[1].received.flatMap((message: string) => {
      const [event, , content, log] = JSON.parse(message);
      return event === "matchData" ? [] : { event, state: content.state ?? content, log: log ?? content.log };
    });
  };
  expect(await heardAfter(3)).toEqual(await heardAfter(0));
});

test("the lobby does not show that a secret choice was made", async () => {
  const { clients, move, lobby } = await connect(compileGame({ "game.yaml": BIDDING }), ["0", "1"]);
  const before = await lobby();
  await soon(() => expect(Date.now()).toBeGreaterThan(before.updatedAt));
  await move(clients[0], "choose", "yes");
  expect(await lobby()).toEqual(before);
});

test("a choice that is sent twice is made once", async () => {
  const { clients, move, stored } = await connect(compileGame({ "game.yaml": BIDDING }), ["0", "1"]);
  clients[0].moves.choose("yes");
  await move(clients[0], "choose", "yes");
  await move(clients[0], "choose", "no");
  expect(stored().G.choices).toEqual(["yes", "no"]);
});

test("nothing but a seat's own legal choice changes a match", async () => {
  const { clients, move, stored } = await connect(await loadGame("connect-four"), ["0", "1"]);
  const before = stored();
  const { choices } = clients[0].getState().G.pending;
  clients[1].moves.choose(choices[0].id);
  clients[1].moves.begin();
  clients[1].events.endGame({ winners: [1] });
  for (const action of [
    { type: "MAKE_MOVE", payload: { type: "choose", args: [choices[0].id], playerID: "0" } },
    { type: "UPDATE", payload: { playerID: "1" }, state: { ...before, G: { seed: 1, choices: [] } } },
    null,
  ])
    clients[1].transport.sendAction(clients[1].getState(), action);
  await synchronise(clients[1]);
  clients[0].moves.choose("nonsense");
  clients[0].moves.choose({ id: 1 });
  await move(clients[0], "choose", choices[1].id);
  expect(stored().G).toEqual({ seed: before.G.seed, choices: [choices[1].id] });
  expect(stored().ctx).toEqual(before.ctx);
});

test("a client plays a bot to the end", async () => {
  const { clients, move } = await connect(await loadGame("connect-four"), ["0"], { bots: ["random"] });
  while (!clients[0].getState().ctx.gameover)
    await move(clients[0], "choose", clients[0].getState().G.pending.choices[0].id);
  expect(clients[0].getState().ctx.gameover).toEqual(clients[0].getState().G.view.result);
});
