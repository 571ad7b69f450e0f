import { defineConfig } from "vitest/config";

// No test measures time; the limit only has to outlast a slow machine.
export default defineConfig({ test: { include: ["test/**/*.test.ts"], testTimeout: 60_000 } });
