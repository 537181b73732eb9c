import js from "@eslint/js";
import typescript from "typescript-eslint";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default typescript.config(js.configs.recommended, {
  files: ["src/**/*.ts"],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    "no-restricted-properties": [
      "error",
      ...markup.map((property) => ({ property, message: "Users' text stays text: use h()." })),
    ],
  },
});
