import { execFileSync } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "esbuild";

// The fixed schema is compiled here, so that no command pays for it at start-up.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  messages: false,
  code: { source: true, esm: true },
});
const schema = JSON.parse(await readFile("schemas/content.schema.json", "utf8"));
await writeFile("src/pipeline/validate/generated-validator.js", standaloneCode(ajv, ajv.compile(schema)));

await rm("dist", { recursive: true, force: true });
const shared = { bundle: true, target: "es2023", logLevel: "warning", outdir: "dist" };
await Promise.all([
  // Chevrotain is bundled because importing its hundreds of files takes a quarter of a second.
  build({
    ...shared,
    entryPoints: ["src/index.ts", "src/node.ts"],
    format: "esm",
    splitting: true,
    platform: "browser",
    external: ["node:*"],
  }),
  // One CommonJS file starts fastest.
  build({
    ...shared,
    entryPoints: { cli: "src/cli/main.ts" },
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    platform: "node",
    minifyWhitespace: true,
    banner: {
      js: '#!/usr/bin/env node\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
    define: { "import.meta.url": "moduleUrl" },
  }),
]);
const declarations = [
  "--declaration",
  "--emitDeclarationOnly",
  "--stripInternal",
  "--noCheck",
  "--outDir",
  "dist/types",
];
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...declarations], { stdio: "inherit" });
