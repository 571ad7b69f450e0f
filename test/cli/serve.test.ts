import { once } from "node:events";
import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { workshop } from "../support/cli.ts";
import { CROW, LOUD_MOD } from "../web/support-game.ts";
import { startServer } from "../web/support-launch.mjs";

const FILES = {
  "crow/game.yaml": CROW,
  "crow/mods/loud.yaml": LOUD_MOD,
  "crow/notes.txt": "private",
  "secret.yaml": "private: true",
};

async function serving(...args: string[]) {
  const server = await startServer(args);
  onTestFinished(server.stop);
  /** Sends the path as it is written, which `fetch` would not. */
  const get = async (path: string, options = {}) => {
    const [response] = await once(request(server.url, { path, ...options }).end(), "response");
    return { status: response.statusCode, body: await text(response) };
  };
  const json = async (name: string) => JSON.parse((await get(`/games/${name}.json`)).body);
  return { ...server, get, json };
}

describe("serve", () => {
  test("offers every bundled game on loopback, and says what each can do", async () => {
    const { url, json } = await serving();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { games } = await json("index");
    expect(games.map(({ id }) => id)).toEqual(readdirSync("content"));
    expect(games.find(({ id }) => id === "connect-four")).toMatchObject({
      hasTable: true,
      hasCompanion: false,
    });
    expect(games.find(({ id }) => id === "board-free-automa")).toMatchObject({
      hasTable: false,
      hasCompanion: true,
    });
  });

  test("gives the app and the named game, and nothing else", async () => {
    const { pathOf } = workshop(FILES);
    symlinkSync(pathOf("secret.yaml"), pathOf("crow/mods/link.yaml"));
    const { get, json } = await serving(pathOf("crow"));
    expect(await json("crow")).toEqual({
      files: { "crow/game.yaml": CROW },
      mods: [
        {
          id: "loud.yaml",
          name: "Loud",
          description: "It shouts.",
          files: { "loud.yaml": LOUD_MOD },
          enabled: false,
        },
      ],
      options: {},
    });
    expect((await get("/")).body).toContain("<title>Cogwright</title>");
    const others = [
      "/games/doomtown.json",
      "/crow/notes.txt",
      "/../cli.cjs",
      "/%2e%2e/cli.cjs",
      "/..%2fcli.cjs",
      "/%00",
      "/%",
    ];
    for (const path of others) expect([path, (await get(path)).status]).toEqual([path, 404]);
    expect((await get("/games/crow.json", { method: "PUT" })).status).toBe(405);
    expect((await get("/", { headers: { range: "bytes=9-2" } })).status).toBe(200);
  });

  test("answers only to this computer's own names", async () => {
    const { get } = await serving("connect-four");
    const statusAs = async (host: string) => (await get("/games/index.json", { headers: { host } })).status;
    for (const host of ["localhost:1", "LOCALHOST", "127.0.0.1:1", "[::1]:1"])
      expect(await statusAs(host)).toBe(200);
    for (const host of ["example.test", "localhost.example.test", "127.0.0.1.example.test:1"])
      expect(await statusAs(host)).toBe(403);
  });

  test("passes on mods and options, and follows a mod's edits", async () => {
    const { pathOf, write } = workshop(FILES);
    const { json } = await serving(
      pathOf("crow"),
      "--mod",
      pathOf("crow/mods/loud.yaml"),
      "--option",
      "bounty=7",
    );
    expect(await json("crow")).toMatchObject({
      mods: [{ name: "Loud", enabled: true }],
      options: { bounty: "7" },
    });
    // Its header is in a second document, and its name looks like a number.
    write("crow/mods/loud.yaml", `{}\n---\n${LOUD_MOD.replace("Loud", "1984")}`);
    await expect.poll(async () => (await json("crow")).mods[0].name, { timeout: 20_000 }).toBe("1984");
  });

  test("keeps the last readable files while the game is gone, and follows it when it is back", async () => {
    const { pathOf, write } = workshop({ "crow.yaml": CROW });
    const { json } = await serving(pathOf("crow.yaml"));
    rmSync(pathOf("crow.yaml"));
    await expect
      .poll(() => json("crow"), { timeout: 20_000 })
      .toMatchObject({ files: { "crow.yaml": CROW }, unreadable: [{ file: "crow.yaml" }] });
    write("crow.yaml", `${CROW}# back`);
    await expect
      .poll(() => json("crow"), { timeout: 20_000 })
      .toEqual({ files: { "crow.yaml": `${CROW}# back` }, mods: [], options: {} });
  });

  test("refuses what no edit could mend", async () => {
    const { run } = workshop(FILES);
    const { port } = new URL((await serving("connect-four")).url);
    const refusals = {
      "serve doomtwon": [1, 'Did you mean "doomtown"?'],
      "serve crow --option bonty=1": [1, 'Did you mean "bounty"?'],
      [`serve crow --port ${port}`]: [1, "is in use"],
      "serve --mod crow/mods/loud.yaml": [2, "need a game"],
      "serve --port 70000": [2, "0 to 65535"],
      "serve --export out --open": [2, "cannot be used with"],
    };
    for (const [command, [status, words]] of Object.entries(refusals))
      expect(run(command)).toMatchObject({ status, stderr: expect.stringContaining(words) });
  });
});

describe("serve --export", () => {
  test("replaces an earlier export's files and no others", () => {
    const { run, write, pathOf, read } = workshop(FILES);
    expect(run("serve connect-four --export site").status).toBe(0);
    write("site/CNAME", "mine");
    write("site/.cogwright-export", `${read("site/.cogwright-export")}\n../secret.yaml`);
    expect(run("serve crow --export site").status).toBe(0);
    expect(readdirSync(pathOf("site/games"))).toEqual(["crow.json", "index.json"]);
    expect(["site/CNAME", "secret.yaml"].map((file) => existsSync(pathOf(file)))).toEqual([true, true]);
    write("site/games/connect-four.json", "mine");
    expect(run("serve connect-four --export site").stderr).toContain("is not from an earlier export");
    expect(read("site/games/connect-four.json")).toBe("mine");
  });

  test("leaves any other folder or file alone", () => {
    const { run, pathOf } = workshop({ ...FILES, "site/index.html": "mine" });
    expect(run("serve crow --export site")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not an earlier export"),
    });
    expect(readdirSync(pathOf("site"))).toEqual(["index.html"]);
    expect(run("serve crow --export secret.yaml")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Cannot export to secret.yaml"),
    });
  });

  test("writes nothing for a game with faults", () => {
    const { run, pathOf } = workshop({ "crow.yaml": CROW.replace("my points", "my pionts") });
    expect(run("serve crow.yaml --export site")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("pionts"),
    });
    expect(existsSync(pathOf("site"))).toBe(false);
  });
});
