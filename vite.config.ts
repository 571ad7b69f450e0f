import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import schema from "./schemas/content.schema.json" with { type: "json" };

/** The files that only the table and the workshop need. A phone that runs the companion never fetches them. */
const extras = new Set<string>();

const listExtras: Plugin = {
  name: "list-extras",
  generateBundle(_, bundle) {
    for (const file in bundle) if (file.startsWith("assets/")) extras.add(file);
    const need = (file: string): void => {
      const chunk = bundle[file]!;
      if (extras.delete(file) && chunk.type === "chunk")
        [...chunk.imports, ...chunk.viteMetadata!.importedCss].forEach(need);
    };
    for (const [file, chunk] of Object.entries(bundle))
      if (chunk.type === "chunk" && chunk.isEntry) need(file);
    this.emitFile({ type: "asset", fileName: "extras.json", source: JSON.stringify([...extras]) });
  },
};

const BARE_SCHEMA = "\0bare-schema";

/**
 * Validation reads none of the schema's prose, so its copy goes without; the editor imports the whole.
 * Nor does it need the validator's patterns for dates and addresses, unless the schema comes to use one.
 */
const bareValidation: Plugin = {
  name: "bare-validation",
  enforce: "pre",
  resolveId: (source, importer) =>
    source.endsWith("/content.schema.json") && importer?.includes("/src/pipeline/") ? BARE_SCHEMA : null,
  load(id) {
    if (
      id.endsWith("/@cfworker/json-schema/dist/esm/format.js") &&
      !JSON.stringify(schema).includes('"format":"')
    )
      return "export const format = {};";
    if (id !== BARE_SCHEMA) return null;
    const bare = JSON.stringify(schema, (key, value) =>
      key === "description" && typeof value === "string" ? undefined : value,
    );
    return `export default ${bare};`;
  },
};

/** Only the editor shows the built-ins' doc lines. It runs in a worker, which is built without these plugins. */
const bareBuiltins: Plugin = {
  name: "bare-builtins",
  enforce: "pre",
  transform: {
    filter: { id: /\/dsl\/model\/builtins\.ts$/ },
    handler: (code) => ({ code: code.replaceAll(/\bdoc:\s+(["']).*?\1,/g, ""), map: null }),
  },
};

export default defineConfig({
  root: "src/web",
  // Relative, so that an export works under any path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: "es2023",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      // The first script is all that the companion needs.
      output: { entryFileNames: "assets/companion-[hash].js", topLevelVar: false },
    },
  },
  plugins: [
    bareValidation,
    bareBuiltins,
    listExtras,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Cogwright",
        short_name: "Cogwright",
        description: "Tabletop games and their solo opponents",
        theme_color: "#f5eddc",
        background_color: "#f5eddc",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      strategies: "injectManifest",
      srcDir: ".",
      filename: "sw.ts",
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,json,svg}"],
        manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => !extras.has(url)) })],
      },
    }),
  ],
});
