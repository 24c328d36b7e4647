import js from "@eslint/js";

export default [
    js.configs.recommended,
    {
        rules: {
            // tools/check-page-types knows the browser's names, and reports unknown ones.
            "no-undef": "off",
            complexity: ["error", 16],
            curly: "error",
            eqeqeq: "error",
            "max-lines": ["error", 500],
            "no-eval": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            // Text must stay text.
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
            ],
            // core/engine/service/page.c reads these from the source.
            "no-restricted-syntax": [
                "error",
                {
                    selector:
                        'CallExpression[callee.name="_"]:not([arguments.0.raw=/^"[^\\\\]*$/])',
                    message: "_() takes a literal in double quotes, with no escapes.",
                },
            ],
        },
    },
];
