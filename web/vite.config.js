import { fileURLToPath, URL } from "node:url";
import { defineConfig } from "vite";

const built = (name) => fileURLToPath(new URL(`../build/${name}`, import.meta.url));

export default defineConfig({
  // Relative, so that the folder may be anywhere on a host.
  base: "./",
  resolve: {
    alias: [{ find: /^#engines/, replacement: built("wasm") }],
  },
  worker: { format: "es" },
  build: { outDir: built("web"), emptyOutDir: true, target: "es2022" },
});
