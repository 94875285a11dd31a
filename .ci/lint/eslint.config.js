import js from "@eslint/js";
import globals from "globals";

// A test runs in Node, and hands some of its functions to a browser.
export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.worker, ...globals.node } } },
];
