// Its paths count from the checkout, where `npm run lint` runs it.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["engine/server/page/**"], languageOptions: { globals: globals.browser } },
  // A test passes functions to the page.
  { files: ["tests/clients/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
