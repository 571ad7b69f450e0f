import { execFileSync } from "node:child_process";
import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

// Vite fills dist/web.
for (const name of await readdir("dist").catch(() => []))
  if (name !== "web") await rm(`dist/${name}`, { recursive: true });

// These are needed at every start, and importing Chevrotain's hundreds of files alone takes a quarter of a second.
const BUNDLED = [
  "@cfworker/json-schema",
  "chevrotain",
  "commander",
  "crc-32",
  "fastest-levenshtein",
  "papaparse",
  "quick-lru",
  "simple-statistics",
  "yaml",
];
const { dependencies, peerDependencies } = JSON.parse(await readFile("package.json", "utf8"));
const external = Object.keys({ ...dependencies, ...peerDependencies }).filter(
  (name) => !BUNDLED.includes(name),
);
const shared = { bundle: true, target: "es2023", logLevel: "warning", outdir: "dist" };
await Promise.all([
  build({
    ...shared,
    entryPoints: {
      index: "src/index.ts",
      node: "src/node.ts",
      authoring: "src/authoring.ts",
      "boardgame-io": "src/boardgame-io.ts",
      worker: "src/balance/worker.ts",
      "check-worker": "src/lsp/check-worker.ts",
    },
    format: "esm",
    splitting: true,
    platform: "browser",
    external: ["node:*", ...external],
  }),
  // One CommonJS file starts fastest.
  build({
    ...shared,
    entryPoints: { cli: "src/cli/main.ts" },
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    platform: "node",
    external,
    minifyWhitespace: true,
    banner: {
      js: '#!/usr/bin/env node\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
    define: { "import.meta.url": "moduleUrl" },
  }),
]);
// Piscina loads a thread's module with `require`, and Node 20 aborts if a thread is ended while it requires an ES module.
for (const name of ["worker", "check-worker"])
  await writeFile(
    `dist/${name}.cjs`,
    `module.exports = import("./${name}.js").then((module) => module.default);\n`,
  );
// `npm link` makes the command executable only once, and each build writes it anew.
await chmod("dist/cli.cjs", 0o755);
const declarations = [
  "--declaration",
  "--emitDeclarationOnly",
  "--stripInternal",
  "--noCheck",
  "--outDir",
  "dist/types",
];
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...declarations], { stdio: "inherit" });
