const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["app/web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, qtLoad: "readonly", searchlab_entry: "readonly" } },
  },
  { files: ["app/web/site/check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: [".ci/*.js", "tests/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } },
  },
];
