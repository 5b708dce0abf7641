import { createRequire } from "node:module";

// The tools are installed under build/, by `make lint`.
const require = createRequire(new URL("build/node/tools.js", import.meta.url));
const globals = require("globals");

export default [
  { ignores: ["build/", "out/"] },
  require("@eslint/js").configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["templates/**"], languageOptions: { globals: globals.browser } },
  { files: ["templates/browser/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
