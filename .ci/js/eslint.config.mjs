// .ci/lint-js copies this file to where the packages are installed.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "max-len": ["error", { code: 100 }],
            "max-lines-per-function": ["error", 70],
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    { ignores: ["gen/report/page/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["gen/report/page/*.js", "tests/commands/report/*.mjs"],
        languageOptions: { globals: globals.browser },
    },
    {
        // Users' text must never be parsed as markup.
        files: ["gen/report/page/*.js"],
        rules: {
            "no-restricted-properties": ["error", ...["innerHTML", "outerHTML",
                "insertAdjacentHTML", "write"].map((property) => ({ property }))],
        },
    },
];
