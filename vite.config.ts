import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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
      if (chunk.type === "chunk" && (chunk.isEntry || chunk.facadeModuleId?.endsWith("/companion.tsx")))
        need(file);
    this.emitFile({ type: "asset", fileName: "extras.json", source: JSON.stringify([...extras]) });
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
  },
  plugins: [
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
      workbox: {
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        globPatterns: ["**/*.{html,js,css,json,svg}"],
        manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => !extras.has(url)) })],
        runtimeCaching: [
          // Rules come from the server whenever it answers at all.
          {
            urlPattern: /\/games\/[^/]+\.json$/,
            handler: "NetworkFirst",
            options: { cacheName: "cogwright-games", networkTimeoutSeconds: 5 },
          },
          // Their names change with their content.
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: "CacheFirst",
            options: { cacheName: "cogwright-extras" },
          },
        ],
      },
    }),
  ],
});
