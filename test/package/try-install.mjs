// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const CHECKOUT = process.cwd();
const scratch = mkdtempSync(path.join(tmpdir(), "cogwright-"));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const TYPED_USE = `
import { compileGame, type Match, type View } from "cogwright";
import { checkGame } from "cogwright/authoring";
import { loadGame } from "cogwright/node";
import schema from "cogwright/schemas/content.schema.json" with { type: "json" };

const match: Match = (await loadGame("doomtown")).start({ players: 2, seed: 1 });
const view: View = match.view(0);
// @ts-expect-error The types are real ones, so a number is no id.
const misuse = () => match.choose(1);
console.log(view.players.length, compileGame({ "a.yaml": "game: { name: A }" }).name, typeof checkGame, schema.type);
`;

async function tryFrom(name, source) {
  const project = path.join(scratch, name);
  mkdirSync(project);
  writeFileSync(path.join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", source);
  const bin = path.join(project, "node_modules/.bin/cogwright");

  const simulation = run(
    project,
    bin,
    ..."simulate automatown --games 200 --workers 2 --report r.html --json".split(" "),
  );
  assert.equal(JSON.parse(simulation).finished, 200);
  run(project, bin, "new", "game", "mine");
  run(project, bin, "test", "mine");

  writeFileSync(path.join(project, "use.ts"), TYPED_USE);
  const tsc = path.join(CHECKOUT, "node_modules/typescript/bin/tsc");
  run(
    project,
    process.execPath,
    tsc,
    ..."use.ts --strict --module nodenext --target es2023 --resolveJsonModule".split(" "),
  );
  assert.equal(run(project, process.execPath, "use.js"), "2 A function object\n");

  // A browser bundle fails on any import of Node's.
  buildSync({
    stdin: { contents: 'export * from "cogwright";', resolveDir: project },
    bundle: true,
    write: false,
  });

  const server = spawn(bin, ["serve", "brazil-imperial", "--port", "0"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [url] = /http:\S+\//.exec((await once(server.stdout, "data")).join());
    assert.match(await (await fetch(url)).text(), /<script/);
    assert.match(await (await fetch(`${url}games/index.json`)).text(), /Brazil/);
  } finally {
    server.kill();
  }
  console.log(`Installed from ${name}: simulate, new, serve, the library, its types and its schema work.`);
}

try {
  const packed = run(CHECKOUT, "npm", "pack", "--silent", "--pack-destination", scratch)
    .trim()
    .split("\n")
    .at(-1);
  await tryFrom("an archive", path.join(scratch, packed));

  // A repository of the files as they are now, committed or not.
  const repository = path.join(scratch, "repository");
  const git = (...args) => run(CHECKOUT, "git", `--git-dir=${repository}`, "--work-tree=.", ...args);
  run(scratch, "git", "init", "--quiet", "--bare", repository);
  git("add", "--all");
  git("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "--quiet", "--message=Try");
  await tryFrom("git", `git+${pathToFileURL(repository).href}`);
} finally {
  rmSync(scratch, { recursive: true });
}
