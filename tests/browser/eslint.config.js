// Paths are from the top of the repository, where `npm run lint` runs eslint.
import js from "@eslint/js";
import globals from "globals";

const page = { ...globals.browser, L: "readonly" };

export default [
  { ignores: ["build*/", "**/node_modules/", "**/.venv/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "bindPopup", "bindTooltip"].map((property) => ({
          property,
          message: "Names from a map must stay text: use element().",
        })),
      ],
    },
  },
  { files: ["src/server/page/**"], languageOptions: { globals: page } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
  // These hand functions to the browser.
  { files: ["tests/browser/*.js"], languageOptions: { globals: page } },
];
