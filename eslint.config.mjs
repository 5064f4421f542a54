import js from "@eslint/js";
import globals from "globals";

// These are older than the linter, and are changed only where a feature needs it.
const OLDER = [
  "common/{cards,controls,dialogs,dom,names,server,words}.js",
  "lobby/{invitation,seats}.js",
  "table/{board,choices,log,news,picker,tools,totals}.js",
  "main.js",
];

export default [
  { ignores: [".*/", "build/", "site/", ...OLDER.map((files) => `web/static/${files}`)] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // Safari 15.0 and Chromium 87 open the page of squares serve.
  { files: ["web/static/**"], languageOptions: { ecmaVersion: 2021 } },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
