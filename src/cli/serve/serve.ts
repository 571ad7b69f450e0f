import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { bundledGames, loadGame } from "../../node.ts";
import { loadOptions } from "../options.ts";
import type { ServeFlags } from "../serve-command.ts";
import { print } from "../terminal.ts";
import { loadFiles } from "../../pipeline/load-files.ts";
import { readdirSync } from "node:fs";

export async function serve(named: string | undefined, flags: ServeFlags): Promise<void> {
  const { default: sirv } = await import("sirv");
  const app = sirv(fileURLToPath(new URL("web", import.meta.url)), { dev: true });
  const library = new Map<string, unknown>();
  const games = [];
  for (const id of named ? [named] : bundledGames()) {
    const game = await loadGame(id, loadOptions(flags));
    const folder = fileURLToPath(new URL(`../content/${id}/mods/`, import.meta.url));
    const mods = [];
    for (const name of readdirSync(folder))
      mods.push({ id: name, name, files: await loadFiles(folder + name, false), enabled: false });
    library.set(`/games/${id}.json`, { ...game.rules.sources, mods });
    games.push({ id, name: game.name });
  }
  library.set("/games/index.json", { games, isLive: false });
  const server = createServer((request, response) => {
    if (library.has(request.url!)) response.end(JSON.stringify(library.get(request.url!)));
    else app(request, response);
  }).listen(flags.port ?? 0, flags.host ?? "127.0.0.1");
  await once(server, "listening");
  print([`Cogwright is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`]);
}
